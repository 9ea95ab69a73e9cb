// The score sheet that a game's events come to.

import { number } from "./text.js";

const result = (text, value = null) => ({ kind: "result", text, value });

// Only an entry with a `value` can be changed. That is the number to start from, or null.
const ENTRIES = {
  banked: ({ points }) => ({ kind: "bank", text: `+${number(points)}`, value: points }),
  farkled: () => result("Farkle", 0),
  overshot: ({ lost }) => result("Too much", lost),
  passed: () => result("Away"),
  timed_out: () => result("Too slow", 0),
  instant_win: () => result("Won"),
  score_set: ({ score }) => ({ kind: "score", text: `set to ${number(score)}`, value: score }),
  penalized: ({ points }) => ({ kind: "note", text: `−${number(points)}` }),
  bumped: ({ lost }) => ({ kind: "note", text: `bumped −${number(lost)}` }),
  left: () => ({ kind: "note", text: "left" }),
  came_back: () => ({ kind: "note", text: "back" }),
};

/**
 * `rows` has one for each time round the table, with its `name` and, by seat, `cells`. A cell lists
 * its entries in order, each with the index of its `move`. `turns` has each turn's `row`, and
 * everyone's `scores` as it began.
 */
export function tally({ first }, events) {
  const scores = first.players.map(({ score }) => score);
  const [rows, turns] = [[], []];
  if (scores.some(Boolean)) {
    const cells = scores.map((score) => [{ kind: "note", text: number(score), start: score }]);
    rows.push({ label: "Start", name: "The start", cells });
  }
  let [round, mover, isPlayoff] = [0, Infinity, false];
  // Where the rules have no rounds to go by, a row ends when the next turn cannot go to its right.
  const startTurn = (seat, itsRound = round + (seat <= mover)) => {
    if (isPlayoff ? seat <= mover : itsRound > round) {
      round = itsRound;
      const [label, name] = isPlayoff ? ["", "Play-off"] : [round, `Round ${round}`];
      rows.push({ label, name, isPlayoff, cells: [] });
    }
    mover = seat;
    rows.at(-1).cells[seat] ??= [];
    turns.push({ row: rows.at(-1), scores: [...scores] });
  };

  startTurn(first.current);
  for (const event of events) {
    const { type, player, move } = event;
    if (type === "playoff") [mover, isPlayoff] = [Infinity, true];
    if (type === "turn_started") startTurn(player, event.round);
    if (type === "joined") scores[player] = 0;
    if (event.score !== undefined) scores[player] = event.score;
    if (event.struck) strikeOut(rows, player, event.struck);
    if (type in ENTRIES) {
      if (type === "came_back") markAway(rows, player, player < mover);
      const row = rows.findLast(({ cells }) => cells[player]) ?? rows.at(-1);
      const entry = { ...ENTRIES[type](event), seat: player, move, when: row.name };
      (row.cells[player] ??= []).push(entry);
    }
  }
  return { rows, turns };
}

/** Fills in the turns that a seat missed. `isPast` says whether the latest row has passed it by. */
function markAway(rows, seat, isPast) {
  const since = rows.findLastIndex(({ cells }) => cells[seat]) + 1;
  for (const { cells } of rows.slice(since, isPast ? undefined : -1)) {
    cells[seat] = [{ kind: "note", text: "Away" }];
  }
}

/** Marks this seat's last bank. A score that was set is that bank, or else corrected it. */
function strikeOut(rows, seat, points) {
  const entries = rows.flatMap(({ cells }) => cells[seat] ?? []);
  const gave = ({ kind, value, start }) => (kind === "result" ? null : (value ?? start));
  for (const entry of entries.filter((each) => !each.isStruck && gave(each)).reverse()) {
    entry.isStruck = true;
    if (entry.kind !== "score" || entry.value === points) return;
  }
}

/** The entries of one seat that can be changed, in order. */
export const totalsOf = (rows, seat) =>
  rows.flatMap(({ cells }) => cells[seat] ?? []).filter((entry) => "value" in entry);
