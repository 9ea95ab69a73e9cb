import { $, html } from "./dom.js";
import { number, seatColour } from "./format.js";

export function drawScoreboard({ scene, game }) {
  const cards = scene.players.map((player, seat) =>
    html(
      "li",
      {
        class: player.active ? "player" : "player gone",
        "aria-current": seat === (scene.winner ?? scene.current),
        "--seat": seatColour(seat),
        "--share": Math.max(0, player.score / game.rules.target),
      },
      html("bdi", { class: "name", title: player.name }, player.name),
      html(
        "div",
        { class: "tally" },
        html("span", { class: "score" }, number(player.score)),
        html("span", { class: "quiet" }, remark(player, seat === scene.winner, game.rules)),
      ),
      html("div", { class: "progress" }),
    ),
  );
  $("players").replaceChildren(...cards);
}

function remark(player, isWinner, rules) {
  if (isWinner) return "Winner";
  if (!player.active) return "Left";
  if (rules.farkle_penalty && player.farkles) {
    return `Farkles: ${player.farkles} of ${rules.farkle_streak}`;
  }
  return rules.opening_score && !player.on_board ? "Not on board" : "";
}
