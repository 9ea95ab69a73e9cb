// The best move, and what each of the others costs.

import { diePicture } from "./die.js";
import { $, html, setRefusal, setText } from "./dom.js";
import { number, percent } from "./format.js";
import { whyNoMove } from "./moves.js";

const RANKED_BY = {
  win: "By your chance to win.",
  beat_leader: "By your chance against the leader alone.",
  points: "By the turn's expected points.",
};

let drawnAdvice = null;

export function drawHint(match, onSelect) {
  const { advice } = match;
  const blocked = whyNoMove(match);
  setRefusal($("hint"), blocked);
  const note = advice ? summary(advice) : "See the best move, and what each other one costs.";
  setText($("hint-note"), blocked || note);
  if (advice === drawnAdvice) return;
  drawnAdvice = advice;
  const rows = advice?.actions.map((move) => row(move, advice, onSelect)) ?? [];
  $("advice").replaceChildren(...rows);
}

function summary({ objective, actions: [{ action }] }) {
  const best = action.keep ? `Keep ${action.keep.join(" ")} and ${action.type}.` : "Roll.";
  return `${best} ${RANKED_BY[objective] ?? ""}`;
}

function row(move, advice, onSelect) {
  const { type, keep = [] } = move.action;
  const button = html(
    "button",
    { type: "button", onclick: () => onSelect(move.positions) },
    html("span", { class: "faces" }, ...keep.map(diePicture)),
    html(
      "span",
      { class: "verb" },
      type === "bank" ? `Bank ${number(move.expected_points)}` : "Roll",
    ),
    html("span", { class: "figure" }, figure(move, advice)),
  );
  return html("li", {}, button);
}

function figure(move, advice) {
  const isBest = move === advice.actions[0];
  if (advice.win_chance !== null) {
    const cost = advice.win_chance - move.win_chance;
    return isBest ? `${percent(move.win_chance)} to win` : `costs ${percent(cost, 2)}`;
  }
  const cost = advice.expected_points - move.expected_points;
  // A sure win goes first, and a sure loss last, whatever their points.
  return isBest || cost < 0 ? `${number(move.expected_points)} points` : `costs ${number(cost)}`;
}
