// When the game is over: how the chances moved, and each player's luck and costliest decisions.

import { html } from "../../vendor/preact-htm.js";
import { marksOf } from "../loadouts.js";
import {
  describeAction,
  describeOffer,
  faceList,
  number,
  percent,
  seatColour,
  signed,
} from "../text.js";
import { Chart } from "./chart.js";
import { Failure, Figures } from "./controls.js";
import { Faces } from "./die.js";

const COSTLIEST_SHOWN = 3;

// What luck and losses are counted in.
const BY_CHANCE = { luck: "luck", loss: "win_chance_lost", format: percent, unit: "chance to win" };
const BY_POINTS = {
  luck: "luck_points",
  loss: "expected_points_lost",
  format: (points) => `${number(points)} points`,
  unit: "expected points",
};

export function Review({ record, turns, reviewed: { review, isWhole, error, retry } }) {
  if (error) return html`<${Failure} what="The review" retry=${retry} />`;
  if (!isWhole) return html`<p class="quiet">Reviewing the game…</p>`;

  const { game } = record.reply;
  const measure = review.players.every(({ luck }) => luck !== null) ? BY_CHANCE : BY_POINTS;
  const width = Math.max(300, Math.min(680, innerWidth - 60));
  return html`
    ${
      measure === BY_CHANCE &&
      html`<h3>Chance to win</h3>
        <${Chart} ...${review} players=${game.players} width=${width} />`
    }
    <p class="quiet">
      Luck adds up how much each of a player’s own throws moved their ${measure.unit}. “Given away”
      is what their decisions cost beside the best moves: the less, the more skill.
    </p>
    ${game.standings.map(
      (seat) =>
        html`<${PlayerReview}
          own=${review.players[seat]}
          ...${{ record, seat, turns, measure }}
        />`,
    )}
  `;
}

function PlayerReview({ record, seat, own, turns, measure }) {
  const { reply, levels, day } = record;
  const { players } = reply.game;
  const { luck, loss, format } = measure;
  const figures = {
    // A challenge's result has these already.
    ...(!day && {
      Score: number(players[seat].score),
      Luck: signed(own[luck], format),
      ...(own.decisions.length > 0 && { "Given away": format(own[loss]) }),
    }),
    "Best turn": number(own.best_turn),
    Farkles: own.farkles,
  };
  const costliest = own.decisions
    .filter(({ grade }) => grade !== "best")
    .sort((a, b) => b[loss] - a[loss])
    .slice(0, COSTLIEST_SHOWN);
  // People learn from their own decisions, and not from a weak computer's.
  const showsDecisions = own.decisions.length > 0 && (!levels[seat] || levels.every(Boolean));
  return html`<div class="player-review" style=${seatColour(seat)}>
    <h3><bdi>${players[seat].name}</bdi></h3>
    <${Figures} figures=${figures} />
    ${
      showsDecisions &&
      (costliest.length
        ? html`<ol class="decisions" aria-label="The costliest decisions">
            ${costliest.map(
              (decision) =>
                html`<${Decision}
                  ...${{ decision, record }}
                  turn=${turns[decision.turn]}
                  cost=${format(decision[loss])}
                />`,
            )}
          </ol>`
        : html`<p>Every decision was as good as the best.</p>`)
    }
  </div>`;
}

function Decision({ decision, record, turn, cost }) {
  const { players } = record.reply.game;
  const { player, dice, hand, turn_points, action, best, grade, triple, offer } = decision;
  let situation = offer ? `On offer: ${describeOffer(offer)}` : `${number(turn_points)} set aside`;
  if (triple) situation += `, with the triple ${faceList(triple)} open`;
  const marks = marksOf(record, player, hand);
  const scores = turn.scores.map((score, seat) => `${players[seat].name}\u00a0${number(score)}`);
  return html`<li>
    <p><strong>${turn.row.name}</strong><span class="grade">${grade}, cost ${cost}</span></p>
    <p class="quiet">${scores.join(", ")}</p>
    <p>
      ${dice.length > 0 && html`<${Faces} faces=${dice} marks=${marks} />`}
      <span class="quiet">${situation}</span>
    </p>
    <p class="quiet">Played: ${describeAction(action, dice, marks)}.</p>
    <p>Better: ${describeAction(best, dice, marks)}.</p>
  </li>`;
}
