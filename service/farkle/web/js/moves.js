// The Roll and Bank buttons, and the entry of real dice.

import { FACES, dieButton } from "./die.js";
import { $, html, onPress, setRefusal, setText } from "./dom.js";
import { diceCount, number, words } from "./format.js";
import { selectedChoice } from "./table.js";

const typedFaces = () => [...$("thrown").value.replace(/[\s,]/g, "")].map(Number);

export function wireMoves(currentMatch, redraw) {
  const enter = (text) => {
    $("thrown").value = text;
    redraw();
  };
  $("pad").append(
    ...FACES.map((face) =>
      dieButton(face, `Add a ${face}`, () => enter(`${$("thrown").value}${face} `)),
    ),
    html("button", { type: "button", onclick: () => enter("") }, "Clear"),
  );
  $("thrown").addEventListener("input", redraw);
  $("thrown").addEventListener("keydown", ({ key }) => key === "Enter" && $("roll").click());

  onPress($("roll"), async () => {
    const match = currentMatch();
    const dice = match.game.dice_source === "manual" ? typedFaces() : undefined;
    if (!(await match.act({ type: "roll", keep: selectedChoice(match)?.keep, dice }))) return;
    enter("");
    // Picking dice comes next, and they stand before this button in the tab order.
    if (document.activeElement === $("roll")) $("dice").querySelector("button:not(.idle)")?.focus();
  });
  onPress($("bank"), () => {
    const match = currentMatch();
    match.act({ type: "bank", keep: selectedChoice(match).keep });
  });
}

export function drawMoves(match) {
  const { game } = match;
  const choice = match.line ? undefined : selectedChoice(match);
  const count = game.phase === "choose" ? choice?.dice_left : game.rules.dice_count;
  const manual = game.dice_source === "manual";
  const blocked = whyNoMove(match);
  const unchosen = game.phase === "choose" && !choice ? "Select dice that score." : "";

  $("throw-entry").hidden = !manual;
  setText($("roll"), count && !match.line ? `Roll ${diceCount(count)}` : "Roll");
  setRefusal($("roll"), blocked || unchosen || (manual ? whyNotEntered(count) : ""));
  setText($("bank"), choice ? `Bank ${number(choice.turn_points)}` : "Bank");
  setRefusal($("bank"), blocked || unchosen || whyNoBank(game, choice));
}

export function whyNoMove(match) {
  if (match.game.phase === "finished") return "The game is over.";
  if (match.botLevel) return "The computer is playing.";
  return match.busy ? "One moment." : "";
}

function whyNotEntered(count) {
  const faces = typedFaces();
  if (!faces.every((face) => FACES.includes(face))) return "Enter only the faces 1 to 6.";
  return faces.length === count ? "" : `Enter the ${diceCount(count)} that you threw.`;
}

function whyNoBank(game, choice) {
  if (!choice) return "Roll first.";
  if (choice.can_bank) return "";
  const reasons = {
    below_minimum: `You need ${number(game.turn.min_bank)} to bank.`,
    must_roll: "Hot dice must be rolled.",
  };
  return reasons[choice.bank_refusal] ?? words(choice.bank_refusal);
}
