// When the game is over: how it was won, and a way to play again.

import { html } from "../../vendor/preact-htm.js";
import { describeAction, number, percent, seatColour, signed } from "../text.js";
import { Chart, whyNoChances } from "./chart.js";
import { Button, Failure } from "./controls.js";
import { Faces } from "./die.js";

const COSTLIEST_SHOWN = 4;

export function Review({ session, scene, reviewed: { review, isWhole, error, retry } }) {
  const { reply, levels } = session.record;
  const { game } = reply;
  const winner = game.players[game.winner];
  const playAgain = () => {
    const staying = game.players.map((_, seat) => seat).filter((s) => game.players[s].active);
    const seats = staying.length > 1 ? staying : game.players.map((_, seat) => seat);
    const players = seats.map((seat) => game.players[seat].name);
    const request = { players, rules: game.rules, dice_source: game.dice_source };
    session.start(
      request,
      seats.map((seat) => levels[seat] ?? null),
    );
  };

  let body = html`<p class="quiet">Reviewing the game…</p>`;
  if (error) body = html`<${Failure} what="The review" retry=${retry} />`;
  else if (isWhole) body = html`<${Findings} ...${{ game, review, levels }} />`;
  return html`<section id="review" class="card review" aria-labelledby="review-title">
    <div class="banner">
      <div>
        <h2 id="review-title">
          ${winner ? `${winner.name} won with ${number(winner.score)}!` : "Everyone has left."}
        </h2>
        <p>${scene.result.slice(0, -1).join(" ")}</p>
      </div>
      <${Button} id="play-again" class="gold" why=${session.pending > 0} onPress=${playAgain}
        >Play again<//
      >
    </div>
    ${body}
  </section>`;
}

function Findings({ game, review, levels }) {
  const hasChances = review.players.every(({ luck }) => luck !== null);
  const lossOf = (entry) => (hasChances ? entry.win_chance_lost : entry.expected_points_lost);
  const amount = hasChances ? percent : (points) => `${number(points)} points`;
  // People learn most from their own, and a weak computer would fill the list.
  const isOfInterest = ({ player, grade }) =>
    grade !== "best" && (!levels[player] || levels.every(Boolean));
  const costliest = review.decisions
    .filter(isOfInterest)
    .sort((a, b) => lossOf(b) - lossOf(a))
    .slice(0, COSTLIEST_SHOWN);
  const width = Math.max(300, Math.min(680, innerWidth - 60));

  return html`
    <h3>Chance to win</h3>
    ${
      hasChances
        ? html`<${Chart} ...${review} players=${game.players} width=${width} />`
        : html`<p class="quiet">${whyNoChances(game)}</p>`
    }
    <h3 id="skill-title">Luck and skill</h3>
    <div class="sideways" tabindex="0" role="group" aria-labelledby="skill-title">
      <table class="skill">
        <thead>
          <tr>
            ${["Player", "Score", hasChances && "Luck", "Given away", "Best turn", "Farkles"].map(
              (heading) => heading && html`<th scope="col">${heading}</th>`,
            )}
          </tr>
        </thead>
        <tbody>
          ${game.standings.map((seat) => {
            const [{ name, score }, figures] = [game.players[seat], review.players[seat]];
            return html`<tr style=${seatColour(seat)}>
              <th scope="row"><bdi class="name">${name}</bdi></th>
              <td>${number(score)}</td>
              ${hasChances && html`<td>${signed(figures.luck, percent)}</td>`}
              <td>${amount(lossOf(figures))}</td>
              <td>${number(figures.best_turn)}</td>
              <td>${figures.farkles}</td>
            </tr>`;
          })}
        </tbody>
      </table>
    </div>
    <p class="quiet">
      ${hasChances && "Luck is how much a player's own throws moved their chance to win. "} “Given
      away” is what their decisions cost beside the best moves: the less, the more skill.
    </p>
    ${
      review.decisions.length > 0 &&
      html`<h3>The costliest decisions</h3>
        ${!costliest.length && html`<p>Every decision was as good as the best.</p>`}
        <ol class="decisions">
          ${costliest.map(
            (decision) =>
              html`<${Decision}
                name=${game.players[decision.player].name}
                cost=${amount(lossOf(decision))}
                ...${decision}
              />`,
          )}
        </ol>`
    }
  `;
}

const Decision = ({ name, cost, player, dice, turn_points, action, best, grade }) =>
  html`<li style=${seatColour(player)}>
    <p><bdi class="name">${name}</bdi><span class="grade">${grade}, cost ${cost}</span></p>
    <p>
      ${dice.length > 0 && html`<${Faces} faces=${dice} />`}
      <span class="quiet"
        >${dice.length ? `${number(turn_points)} set aside` : "With an offer"}</span
      >
    </p>
    <p class="quiet">Played: ${describeAction(action)}.</p>
    <p>Better: ${describeAction(best)}.</p>
  </li>`;
