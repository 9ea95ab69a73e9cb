// Loaded dice: a few samples, and what tells one die from another.

import { readWhole } from "./text.js";

const sample = (name, hue, weights, joker = 0) => ({ name, hue, die: { weights, joker } });

export const SAMPLES = [
  sample("Fair", null, [1, 1, 1, 1, 1, 1]),
  sample("Mostly 1s", 205, [10, 1, 1, 1, 1, 1]),
  sample("Mostly 5s", 160, [1, 1, 1, 1, 10, 1]),
  sample("Odd", 275, [4, 1, 4, 1, 4, 1]),
  sample("Even", 95, [1, 4, 1, 4, 1, 4]),
  sample("Devil’s head", 355, [0, 1, 1, 1, 1, 1], 1),
];
export const FAIR = SAMPLES[0].die;
export const CUSTOM = { name: "Custom", hue: 315 };

const keyOf = ({ weights, joker }) => `${weights} ${joker}`;

export const kindOf = (die) => SAMPLES.find((each) => keyOf(each.die) === keyOf(die)) ?? CUSTOM;

/** Dice are lettered, as numbers would be taken for faces. */
export const letterOf = (index) => String.fromCharCode("A".charCodeAt(0) + index);

/** For each die of a hand its `letter`, `name` and `hue`. Fair dice alone need none. */
export const marksOf = (loadout, hand) =>
  loadout && hand ? hand.map((i) => ({ letter: letterOf(i), ...kindOf(loadout[i]) })) : [];

/** Dice as they were typed, without the fair ones at the end. Null if a weight is no number. */
export function readLoadout(typed = []) {
  const read = (weight) => readWhole(String(weight));
  const dice = typed.map(({ weights, joker }) => ({
    weights: weights.map(read),
    joker: read(joker),
  }));
  if (dice.some(({ weights, joker }) => [...weights, joker].includes(null))) return null;
  return dice.slice(0, dice.findLastIndex((die) => keyOf(die) !== keyOf(FAIR)) + 1);
}
