import assert from "node:assert/strict";
import { test } from "node:test";

import { call } from "../../service/farkle/web/js/api.js";
import { readingsOf } from "../../service/farkle/web/js/jokers.js";
import { marksOf } from "../../service/farkle/web/js/loadouts.js";
import { Table } from "./service.js";

// It reads the page's address as it loads, which service.js has now set.
const { loadBag, matches, searchFor, startingWith } =
  await import("../../service/farkle/web/js/bag.js");
const { dice: named } = await call("dice");

test("a die is found however its name is typed", () => {
  const found = (typed) => named.map(({ name }) => name).filter((name) => matches(name, typed));
  assert.deepEqual(found("DEVIL’S "), ["Devil's head die"]);
  assert.deepEqual(found("pearl mother"), ["Mother-of-pearl die"]);
});

test("a set goes to the table with its names, even where weights are shared", async () => {
  const rival = ["", "Tengri's die", "", "", "", ""];
  const search = searchFor({ ...loadBag(), counts: { "Lu die": 1 }, rival, target: "500" }, named);
  const { sets } = await call("dice/best", search);
  const table = await Table.start({});
  const set = sets.find(({ picks }) => picks.length);
  await table.change(startingWith(set, search, { realDice: false, rivalStarts: true }));
  const names = (seat) => marksOf(table.record, seat, [0, 1]).map(({ name }) => name);
  assert.deepEqual(
    [names(0), names(1)],
    [
      ["Fair die", "Tengri's die"],
      ["Lu die", "Fair die"],
    ],
  );
  assert.deepEqual([table.record.levels, table.game.rules.target], [["best", null], 500]);
});

test("each kept joker has the face that it stood for, and one that is left has none", async () => {
  const dice = [0, 2, 0, 5, 6, 0];
  const body = { dice, keep: [0, 0, 2, 5, 6], rules: { preset: "kingdom_come", jokers: true } };
  const { melds, positions } = await call("score", body);
  const readings = readingsOf(dice, melds, positions).map((face) => face ?? null);
  assert.deepEqual(readings, [3, null, 4, null, null, null]);
});

test("a die is found as people write its name", () => {
  const searches = {
    "weighted dice": "Weighted die",
    "st antiochus": "Saint Antiochus' die",
    "saint stephens": "St. Stephen's die",
    "mother of pearl": "Mother-of-pearl die",
  };
  for (const [typed, name] of Object.entries(searches)) {
    assert.deepEqual([matches(name, typed), matches("Odd die", typed)], [true, false]);
  }
});
