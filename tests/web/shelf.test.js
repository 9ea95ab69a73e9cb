import assert from "node:assert/strict";
import { test } from "node:test";

import { startingToday } from "../../service/farkle/web/js/challenge.js";
import { undoing } from "../../service/farkle/web/js/changes.js";
import { Table } from "./service.js";

// It reads the page's address as it loads, which service.js has now set.
const { MOST_GAMES, Shelf } = await import("../../service/farkle/web/js/shelf.js");

test("today's challenge stays however many games follow it", async ({ mock }) => {
  mock.timers.enable({ apis: ["Date"] });
  const [shelf, table] = [new Shelf(), await Table.start({})];
  await table.change(startingToday());
  await table.play({ type: "roll" });
  let last = table.record;
  for (let count = 0; count < MOST_GAMES + 3; count++) {
    const next = await Table.withRealDice(["Ada"]);
    await next.play(50);
    shelf.swap(next.record, last);
    last = next.record;
  }
  assert.deepEqual(
    shelf.games.slice(MOST_GAMES).map(({ reply }) => reply),
    [table.record.reply],
  );
});

test("a game is kept if a move was made in it, even one that was undone", async () => {
  const [shelf, other] = [new Shelf(), await Table.start({})];
  const table = await Table.withRealDice(["Ada"]);
  shelf.swap(other.record, table.record);
  assert.equal(shelf.games.length, 0);
  await table.play(50);
  await table.change(undoing());
  shelf.swap(other.record, table.record);
  assert.equal(shelf.games.length, 1);
});
