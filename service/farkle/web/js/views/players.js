import { html } from "../../vendor/preact-htm.js";
import { number, seatColour } from "../text.js";

export function Players({ game, scene, isWatching }) {
  const scores = game.players.map((_, seat) => scene.scores[seat] ?? 0);
  const { rounds, target } = game.rules;
  const progress = ({ turns }, seat) => (game.round ? turns / rounds : scores[seat] / target);
  return html`<ol class="players" aria-label="Players">
    ${game.players.map(
      (player, seat) =>
        html`<li
          class="player"
          aria-current=${String(seat === scene.mover)}
          style=${{ ...seatColour(seat), "--share": String(Math.max(0, progress(player, seat))) }}
        >
          <bdi class="name" title=${player.name}>${player.name}</bdi>
          <span class="score">${number(scores[seat])}</span>
          <span class="quiet"
            >${playoffRemark(scene, seat) || (!isWatching && remarkOn(player))}</span
          >
          <div class="progress" />
        </li>`,
    )}
  </ol>`;
}

export const playoffRemark = ({ contenders, mood }, seat) =>
  contenders && mood !== "won" && (contenders.includes(seat) ? "In the play-off" : "Out");

export function remarkOn({ active, farkles, farkles_to_penalty, opening_score }) {
  if (!active) return "Left";
  if (farkles && farkles_to_penalty) {
    return `Farkles: ${farkles} of ${farkles + farkles_to_penalty}`;
  }
  return opening_score ? "Not on board" : "";
}
