import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { startingToday } from "../../service/farkle/web/js/challenge.js";
import { undoing } from "../../service/farkle/web/js/changes.js";
import { Table } from "./service.js";

// They read the page's address as they load, which service.js has now set.
const { MOST_CHARACTERS, Shelf } = await import("../../service/farkle/web/js/shelf.js");
const { hasUnsaved } = await import("../../service/farkle/web/js/storage.js");

let quota;
beforeEach(() => {
  const stored = new Map();
  quota = Infinity;
  globalThis.localStorage = {
    getItem: (key) => stored.get(key) ?? null,
    setItem(key, text) {
      if (text.length > quota) throw new DOMException("Full", "QuotaExceededError");
      stored.set(key, text);
    },
  };
});

/** A game that takes this share of the shelf. */
async function game(name, points, share = 0) {
  const table = await Table.withRealDice([name]);
  await table.play(points);
  return { ...table.record, padding: "x".repeat(share * MOST_CHARACTERS) };
}
const [UNFINISHED, FINISHED] = [50, 10_000];
const names = (games) => games.map(({ first }) => first.players[0].name).join(" ");

test("many small games are all kept", async () => {
  const shelf = new Shelf();
  for (let count = 0; count < 25; count++) shelf.put(await game("Ada", UNFINISHED));
  assert.equal(new Shelf().games.length, 25);
});

test("finished games make room first, and an unfinished one is reported", async () => {
  const shelf = new Shelf();
  shelf.put(await game("A", UNFINISHED, 0.3));
  shelf.put(await game("B", FINISHED, 0.3));
  shelf.put(await game("C", UNFINISHED, 0.3));
  assert.equal(names(shelf.put(await game("D", UNFINISHED, 0.3))), "");
  assert.equal(names(shelf.put(await game("E", UNFINISHED, 0.3))), "A");
  assert.equal(names(new Shelf().games), "E D C");
});

test("in a browser that is full, only finished games go, and a failure is told", async () => {
  const shelf = new Shelf();
  quota = 0.25 * MOST_CHARACTERS;
  shelf.put(await game("A", UNFINISHED, 0.1));
  shelf.put(await game("B", FINISHED, 0.1));
  shelf.put(await game("C", UNFINISHED, 0.1));
  assert.deepEqual([names(new Shelf().games), hasUnsaved()], ["C A", false]);
  shelf.put(await game("D", UNFINISHED, 0.1));
  assert.deepEqual([names(shelf.games), hasUnsaved()], ["D C A", true]);
  shelf.remove(shelf.games[2]);
  assert.deepEqual([names(new Shelf().games), hasUnsaved()], ["D C", false]);
});

test("today's challenge stays however many games follow it", async ({ mock }) => {
  mock.timers.enable({ apis: ["Date"] });
  const [shelf, table] = [new Shelf(), await Table.start({})];
  await table.change(startingToday());
  await table.play({ type: "roll" });
  shelf.put(table.record);
  for (const name of "AB") shelf.put(await game(name, UNFINISHED, 0.6));
  assert.equal(names(shelf.games), "B You");
});

test("a game is kept if a move was made in it, even one that was undone", async () => {
  const [shelf, table] = [new Shelf(), await Table.withRealDice(["Ada"])];
  shelf.put(table.record);
  assert.equal(shelf.games.length, 0);
  await table.play(50);
  await table.change(undoing());
  shelf.put(table.record);
  assert.equal(shelf.games.length, 1);
});
