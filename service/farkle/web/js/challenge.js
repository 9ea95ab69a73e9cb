// The daily challenge. Its seed is the date, so anyone could foresee its dice: it is only for fun.

import { starting } from "./changes.js";
import { number, signed } from "./text.js";

const RULES = { preset: "classic", rounds: 10 };

/** By the player's own calendar, as 2026-12-25. */
function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

export const isTodays = (record) => record.day === today();

export function startingToday() {
  const day = today();
  const request = { players: ["You"], rules: RULES, seed: day, same_throws: true };
  return starting("Today’s challenge", request, { levels: [null], preset: RULES.preset, day });
}

/** It gives no throw away. */
export const resultText = ({ day, score, luck, givenAway, computer }) =>
  [
    `Farkle challenge ${day}: ${number(score)} points`,
    `Luck ${signed(luck, number)}, given away ${number(givenAway)}`,
    `The computer scored ${number(computer)} on the same dice`,
  ].join("\n");
