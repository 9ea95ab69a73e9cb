import { html } from "../../vendor/preact-htm.js";
import { number, seatColour } from "../text.js";

export function Players({ game, scene, isWatching }) {
  const scores = game.players.map((_, seat) => scene.scores[seat] ?? 0);
  const full = game.round ? Math.max(1, ...scores) : game.rules.target;
  return html`<ol class="players" aria-label="Players">
    ${game.players.map(
      (player, seat) =>
        html`<li
          class="player"
          aria-current=${String(seat === scene.mover)}
          style=${{ ...seatColour(seat), "--share": String(Math.max(0, scores[seat] / full)) }}
        >
          <bdi class="name" title=${player.name}>${player.name}</bdi>
          <span class="score">${number(scores[seat])}</span>
          <span class="quiet"
            >${playoffRemark(scene, seat) || (!isWatching && remarkOn(player, game.rules))}</span
          >
          <div class="progress" />
        </li>`,
    )}
  </ol>`;
}

export const playoffRemark = ({ contenders, mood }, seat) =>
  contenders && mood !== "won" && (contenders.includes(seat) ? "In the play-off" : "Out");

export function remarkOn(player, rules) {
  if (!player.active) return "Left";
  if (rules.farkle_penalty && player.farkles) {
    return `Farkles: ${player.farkles} of ${rules.farkle_streak}`;
  }
  return rules.opening_score && !player.on_board ? "Not on board" : "";
}
