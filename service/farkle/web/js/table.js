// The felt: the dice, the player's selection, and what it is worth.

import { dieButton, diePicture } from "./die.js";
import { $, html, setText } from "./dom.js";
import { HUMAN, number, words } from "./format.js";

let drawnThrow = null;

/** The service's choice for the selected dice, if it lists one. */
export function selectedChoice({ scene, reply }) {
  const keep = scene.selected
    .map((position) => scene.dice[position])
    .sort()
    .join();
  return reply.choices.find((choice) => choice.keep.join() === keep);
}

export function drawTable(match, beat, onToggle) {
  const { scene, game } = match;
  const choice = match.line ? undefined : selectedChoice(match);
  $("table").className = `table ${scene.winner === null ? scene.mood : "won"}`;
  const goal = `Playing to ${number(game.rules.target)}`;
  setText($("goal"), scene.closer === null ? goal : "Final round");
  setText($("stake"), number(choice?.turn_points ?? scene.points));
  setText($("message"), match.line || prompt(match));
  setText($("worth"), match.line ? "" : worth(scene, choice));
  const label = scene.kept.length ? ["Set aside"] : [];
  $("kept").replaceChildren(...label, ...scene.kept.map(diePicture));
  drawDice(match, beat, onToggle);
}

function drawDice(match, beat, onToggle) {
  const { scene, game, reply } = match;
  // The same buttons stay while the throw does, so that focus and animation are not disturbed.
  const thisThrow = `${game.rules.dice_count}:${scene.dice}`;
  if (thisThrow !== drawnThrow || beat?.thrown) {
    drawnThrow = thisThrow;
    const dice = scene.dice.map((face, position) => {
      const die = dieButton(face, `Die ${position + 1}: ${face}`, () => onToggle(position));
      die.style.setProperty("--place", position);
      die.classList.toggle("thrown", Boolean(beat?.thrown));
      return die;
    });
    const blanks = () => html("span", { class: "die blank" });
    $("dice").replaceChildren(
      ...(dice.length ? dice : Array.from({ length: game.rules.dice_count }, blanks)),
    );
  }
  const keepable = new Set(reply.choices.flatMap((choice) => choice.keep));
  $("dice")
    .querySelectorAll("button")
    .forEach((die, position) => {
      die.setAttribute("aria-pressed", scene.selected.includes(position));
      die.setAttribute("aria-disabled", match.busy);
      die.classList.toggle("idle", !match.line && !keepable.has(scene.dice[position]));
    });
}

function prompt({ game, botLevel }) {
  if (game.phase === "finished") {
    const winner = game.players[game.winner];
    return winner ? `${winner.name} won with ${number(winner.score)}!` : "Everyone has left.";
  }
  const { name } = game.players[game.current];
  if (botLevel) return `${name} is playing.`;
  if (game.phase === "choose") return "Tap the dice to keep.";
  return name === HUMAN ? "Your turn. Roll the dice." : `${name} to roll.`;
}

function worth(scene, choice) {
  if (!scene.selected.length) return "";
  if (!choice) return "Every die that you keep must score.";
  const melds = choice.melds.map(({ kind, dice, points }) => {
    const name = dice.length === 1 ? `a ${dice[0]}` : words(kind);
    return choice.melds.length === 1 ? name : `${name} (${number(points)})`;
  });
  return `Worth ${number(choice.points)}: ${melds.join(" + ")}${choice.hot_dice ? ". Hot dice!" : ""}`;
}
