// Loaded dice, and what tells one die from another.

import { readWhole } from "./text.js";

export const FAIR = { weights: [1, 1, 1, 1, 1, 1], joker: 0 };
export const FAIR_NAME = "Fair die";
export const CUSTOM = "Custom die";
const HUES = [205, 355, 95, 275, 160, 35];

const keyOf = ({ weights, joker }) => `${weights} ${joker}`;
const isFair = ({ weights, joker }) => !joker && weights.every((weight) => weight === weights[0]);

// Release 1.2 offered these, and saved only their weights.
const NAMES_BY_KEY = {
  [keyOf(FAIR)]: FAIR_NAME,
  "10,1,1,1,1,1 0": "Weighted die",
  "4,1,4,1,4,1 0": "Odd die",
  "1,4,1,4,1,4 0": "Even die",
  "0,1,1,1,1,1 1": "Devil's head die",
};

export const nameOf = (die) => die.name ?? NAMES_BY_KEY[keyOf(die)] ?? CUSTOM;

/** Dice are lettered, as numbers would be taken for faces. */
export const letterOf = (index) => String.fromCharCode("A".charCodeAt(0) + index);

/** For each die of a seat's hand its `letter`, `name` and `hue`. Fair dice alone need none. */
export function marksOf({ reply, dieNames }, seat, hand) {
  const { loadout } = reply.game.players[seat];
  if (!loadout || !hand) return [];
  const kinds = [...new Set(loadout.filter((die) => !isFair(die)).map(keyOf))];
  return hand.map((index) => ({
    letter: letterOf(index),
    name: nameOf({ ...loadout[index], name: dieNames[seat]?.[index] }),
    hue: HUES[kinds.indexOf(keyOf(loadout[index]))],
  }));
}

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
