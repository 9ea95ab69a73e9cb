// The next game as it is being set up: read into a request, and remembered.

import { readLoadout } from "./loadouts.js";
import { Slot } from "./storage.js";
import { nameFault, readWhole } from "./text.js";

const LINK_PREFIX = "#rules=";
const COMPUTER = "Computer";
const slot = new Slot(":setup");

/**
 * `edits` has each changed rule as it was typed: text, a switch, or a list of texts or faces. A
 * player with loaded dice also has `dice`, with their weights as typed and any `name`. `setAside` has
 * the `preset` and `edits` of other house rules, the latest first.
 */
export const FIRST_DRAFT = {
  players: [
    { name: "You", level: null },
    { name: COMPUTER, level: "best" },
  ],
  realDice: false,
  seed: "",
  preset: "classic",
  edits: {},
  setAside: [],
};

export function loadDraft() {
  const saved = slot.load();
  const isWhole = saved?.edits && saved.players?.every?.((p) => typeof p?.name === "string");
  return isWhole ? withFittingNames({ ...FIRST_DRAFT, ...saved }) : FIRST_DRAFT;
}

/** The name "Computer" goes when a person takes its seat, and comes back with the computer. */
export function withFittingNames(draft) {
  const players = [...draft.players];
  for (const [seat, player] of players.entries()) {
    const names = [COMPUTER, `Player ${seat + 1}`];
    const [unfit, fit] = player.level && !draft.realDice ? names.reverse() : names;
    const isTaken = players.some(({ name }) => name === fit);
    if (player.name === unfit && !isTaken) players[seat] = { ...player, name: fit };
  }
  return { ...draft, players };
}

/** The draft under other rules. Its own changes are set aside, and not lost. */
export function withRules(draft, rules) {
  const textOf = ({ preset, edits }) => JSON.stringify([preset, edits]);
  const own = Object.keys(draft.edits).length ? [{ preset: draft.preset, edits: draft.edits }] : [];
  const byText = new Map([...own, ...draft.setAside].map((each) => [textOf(each), each]));
  byText.delete(textOf(rules));
  return { ...draft, ...rules, setAside: [...byText.values()] };
}

export const saveDraft = (draft) => slot.save(draft);

export function linkTo(rules) {
  return new URL(LINK_PREFIX + encodeURIComponent(JSON.stringify(rules)), location.href).href;
}

/** The rules in the page's address, as a draft has them. Null if there are none. */
export function sharedRules() {
  if (!location.hash.startsWith(LINK_PREFIX)) return null;
  try {
    const text = decodeURIComponent(location.hash.slice(LINK_PREFIX.length));
    const { preset, ...edits } = JSON.parse(text);
    return { preset: String(preset ?? FIRST_DRAFT.preset), edits };
  } catch {
    return { isDamaged: true };
  }
}

/** Until this, a reload shows the link's rules again. */
export function forgetLink() {
  const { hash, pathname, search } = location;
  if (hash.startsWith(LINK_PREFIX)) history.replaceState(null, "", pathname + search);
}

/** These full rules, as a preset and what differs from it. */
export function asOverrides(rules, preset) {
  const differs = ([name, value]) => String(value) !== String(preset.rules[name]);
  return { preset: preset.name, ...Object.fromEntries(Object.entries(rules).filter(differs)) };
}

/** `faults` is by JSON Pointer into the request, as the service's own errors are. */
export function readDraft({ players, realDice, seed, preset, edits }) {
  const faults = {};
  const names = players.map(({ name }) => name.trim());
  names.forEach((name, seat) => {
    const fault = nameFault(name, names.slice(0, seat));
    if (fault) faults[`/players/${seat}`] = fault;
  });
  const rules = { preset };
  for (const [name, typed] of Object.entries(edits)) {
    const read = (value) => (typeof value === "string" ? readWhole(value) : value);
    rules[name] = Array.isArray(typed) ? typed.map(read) : read(typed);
    if ([rules[name]].flat().includes(null)) faults[`/rules/${name}`] = "Enter a whole number.";
  }
  const loadouts = players.map(({ dice }) => readLoadout(dice));
  loadouts.forEach((loadout, seat) => {
    if (!loadout) faults[`/loadouts/${seat}`] = "Enter each weight as a whole number.";
  });
  // Whoever picks a die with a joker wants the rule that allows it.
  if (loadouts.flat().some((die) => die?.joker)) rules.jokers = true;
  const request = {
    players: names,
    rules,
    ...(loadouts.some((loadout) => loadout?.length) && { loadouts }),
    ...(realDice ? { dice_source: "manual" } : { seed: seed.trim() || undefined }),
  };
  const levels = players.map(({ level }) => (realDice ? null : level));
  const dieNames = players.map(({ dice = [] }) => dice.map(({ name }) => name ?? null));
  return { request, setup: { levels, preset, dieNames }, faults };
}
