// The next game as it is being set up: remembered between visits, and read into a request.

import { Slot } from "./storage.js";
import { nameFault, readWhole } from "./text.js";

const LINK_PREFIX = "#rules=";
const slot = new Slot(":setup");

/** `edits` has each changed rule as it was typed: text, a switch, or a list of texts or faces. */
export const FIRST_DRAFT = {
  players: [
    { name: "You", level: null },
    { name: "Computer", level: "best" },
  ],
  realDice: false,
  seed: "",
  preset: "classic",
  edits: {},
};

export function loadDraft() {
  const saved = slot.load();
  const isWhole = saved?.edits && saved.players?.every?.((p) => typeof p?.name === "string");
  return isWhole ? { ...FIRST_DRAFT, ...saved } : FIRST_DRAFT;
}

export const saveDraft = (draft) => slot.save(draft);

export function linkTo(rules) {
  return new URL(LINK_PREFIX + encodeURIComponent(JSON.stringify(rules)), location.href).href;
}

/** The preset and edits in the page's address, which is then cleared. Null if there are none. */
export function takeSharedRules() {
  const { hash, pathname, search } = location;
  if (!hash.startsWith(LINK_PREFIX)) return null;
  history.replaceState(null, "", pathname + search);
  try {
    const { preset, ...edits } = JSON.parse(decodeURIComponent(hash.slice(LINK_PREFIX.length)));
    return { preset: String(preset ?? FIRST_DRAFT.preset), edits };
  } catch {
    return { isDamaged: true };
  }
}

/** The preset that is nearest to these full rules, with the differences. */
export function asOverrides(rules, presets) {
  const options = presets.map((preset) => {
    const differs = ([name, value]) => String(value) !== String(preset.rules[name]);
    return { preset: preset.name, ...Object.fromEntries(Object.entries(rules).filter(differs)) };
  });
  return options.sort((a, b) => Object.keys(a).length - Object.keys(b).length)[0];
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
  const dice = realDice ? { dice_source: "manual" } : { seed: seed.trim() || undefined };
  const levels = players.map(({ level }) => (realDice ? null : level));
  return { request: { players: names, rules, ...dice }, levels, faults };
}
