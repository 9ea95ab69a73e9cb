// @ts-check
// A Kingdom Come player's bag of dice and their next game: remembered, and read into requests.

/** @import { DiceSet, NamedDie } from "./types.js" */

import { starting } from "./changes.js";
import { Slot } from "./storage.js";
import { readWhole } from "./text.js";

/**
 * @typedef {object} Bag
 * @property {Record<string, number>} counts  By name.
 * @property {string} target  As it was typed.
 * @property {string[]} rival  The names of the rival's dice, with "" for a fair one.
 * @property {boolean} loneJokers
 * @property {boolean} rivalStarts
 *
 * @typedef {{ bag: { name: string }[], rival: { name?: string }[], rules: object }} Search
 */

export const SET_SIZE = 6;
const PRESET = "kingdom_come";
/** @type {Record<string, string>} For some of the words in the dice's names. */
const ALSO_WRITTEN = { die: "dice", saint: "st", st: "saint", favourable: "favorable" };
const slot = new Slot(":bag");

/** @type {Bag} */
const EMPTY = {
  counts: {},
  target: "4,000",
  rival: Array(SET_SIZE).fill(""),
  loneJokers: false,
  rivalStarts: false,
};

/** @returns {Bag} */
export function loadBag() {
  const saved = slot.load();
  return saved?.counts && Array.isArray(saved.rival) ? { ...EMPTY, ...saved } : EMPTY;
}

/**
 * This one, unless another tab has saved since.
 * @param {Bag} bag
 */
export const latestBag = (bag) => (slot.changedElsewhere ? loadBag() : bag);

/** @param {Bag} bag */
export const saveBag = (bag) => slot.save(bag);

/**
 * Whether a name has every word of what was typed, whatever the case and the punctuation.
 * @param {string} name
 * @param {string} typed
 */
export function matches(name, typed) {
  /** @param {string} text */
  const wordsOf = (text) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\d\s]/gu, "")
      .split(/\s+/);
  const spellings = wordsOf(name).flatMap((word) => [word, ALSO_WRITTEN[word] ?? ""]);
  return wordsOf(typed).every((word) => spellings.some((spelling) => spelling.includes(word)));
}

/**
 * The body for `dice/best`. Null while the bag is empty, or the target is no number.
 * @param {Bag} bag
 * @param {NamedDie[]} named
 * @returns {Search | null}
 */
export function searchFor({ counts, target, rival, loneJokers }, named) {
  const bag = named.flatMap(({ name }) => Array(counts[name] ?? 0).fill({ name }));
  const points = readWhole(target);
  if (!bag.length || points === null) return null;
  const hasJokers = named.some(
    ({ name, joker }) => joker && (counts[name] || rival.includes(name)),
  );
  const jokers = hasJokers && { jokers: true, lone_jokers: loneJokers };
  return {
    bag,
    rival: rival.map((name) => (name ? { name } : {})),
    rules: { preset: PRESET, target: points, ...jokers },
  };
}

/**
 * The change that starts a game with one of the sets that a search found.
 * @param {DiceSet} set
 * @param {Search} search
 * @param {{ realDice: boolean, rivalStarts: boolean }} how
 */
export function startingWith({ picks, loadout }, { bag, rival, rules }, { realDice, rivalStarts }) {
  const seats = [
    { name: "You", level: null, loadout, dice: picks.map((pick) => bag[pick]) },
    { name: "Rival", level: realDice ? null : "best", loadout: rival, dice: rival },
  ];
  if (rivalStarts) seats.reverse();
  const request = {
    players: seats.map(({ name }) => name),
    loadouts: seats.map((seat) => seat.loadout),
    rules,
    dice_source: realDice ? "manual" : "server",
  };
  return starting("A game with these dice", request, {
    preset: PRESET,
    levels: seats.map(({ level }) => level),
    dieNames: seats.map(({ dice }) => dice.map(({ name }) => name ?? null)),
  });
}
