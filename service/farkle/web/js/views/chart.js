// Every seat's chance to win, turn by turn.

import { html } from "../../vendor/preact-htm.js";
import { percent, seatColour } from "../text.js";
import { Failure } from "./controls.js";

const [HEIGHT, LEFT, MARGIN] = [116, 36, 8];
const LEAST_TURNS_SHOWN = 8;

/** During play. It ends on the figures that the hint gives, so the two always agree. */
export function ChancesCard({ game, scene, reviewed, advice }) {
  const { review, isWhole } = reviewed;
  const chances = review?.chances.slice(0, scene.turnsFinished + 1) ?? [];
  const now = advice.answer?.win_chances;
  if (now) chances.splice(game.phase === "choose" || !isWhole ? chances.length : -1, 1, now);
  const retry = () => [reviewed, advice].forEach((each) => each.error && each.retry());

  let body = html`<p class="quiet">Working it out…</p>`;
  if (reviewed.error || advice.error) body = html`<${Failure} what="The chances" retry=${retry} />`;
  else if (chances.at(-1)) {
    const isEstimate = (advice.answer?.objective ?? "") === "estimate" || review?.isEstimate;
    body = html`<${Chart} players=${game.players} width="336" ...${{ chances, isEstimate }} />`;
  } else if (isWhole)
    body = html`<p class="quiet">There are no chances for a game like this one.</p>`;
  return html`<section id="chances" class="card" aria-labelledby="chart-title">
    <h2 id="chart-title">Chance to win</h2>
    ${body}
  </section>`;
}

/** `chances` has a list by seat for each moment, or null where there is none. */
export function Chart({ players, chances, isEstimate, width }) {
  const span = Math.max(chances.length - 1, LEAST_TURNS_SHOWN);
  const x = (turn) => LEFT + (turn / span) * (width - LEFT - MARGIN);
  const y = (chance) => MARGIN + (1 - chance) * (HEIGHT - 2 * MARGIN);
  const lines = players
    .map((player, seat) => ({
      ...player,
      style: seatColour(seat),
      known: chances.flatMap((bySeat, turn) =>
        seat in (bySeat ?? []) ? [[turn, bySeat[seat]]] : [],
      ),
    }))
    .filter(({ known }) => known.length);
  const label = "Each player's chance to win, turn by turn. The latest figures follow.";
  return html`<div class="chart">
    <svg viewBox="0 0 ${width} ${HEIGHT}" role="img" aria-label=${label}>
      ${[0, 0.5, 1].map(
        (chance) => html`
          <line x1=${LEFT} x2=${width - MARGIN} y1=${y(chance)} y2=${y(chance)} />
          <text x=${LEFT - 7} y=${y(chance) + 3}>${percent(chance, 0)}</text>
        `,
      )}
      ${lines.map(
        ({ style, known }) => html`
          <polyline style=${style} points=${known.map(([t, c]) => `${x(t)},${y(c)}`).join(" ")} />
          <circle style=${style} cx=${x(known.at(-1)[0])} cy=${y(known.at(-1)[1])} r="3.5" />
        `,
      )}
    </svg>
    <ol class="legend">
      ${lines.map(
        ({ name, style, known }) =>
          html`<li style=${style}>
            <bdi>${name}</bdi>${" "}<strong>${percent(known.at(-1)[1])}</strong>
          </li>`,
      )}
    </ol>
    ${isEstimate && html`<p class="quiet">These are estimates.</p>`}
  </div>`;
}
