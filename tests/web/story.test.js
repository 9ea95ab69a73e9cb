import assert from "node:assert/strict";
import { test } from "node:test";

import { sceneAfter } from "../../service/farkle/web/js/story.js";
import { BANK, Table, roll } from "./service.js";

const TWO = ["Ada", "Bo"];
const sceneOf = (table) => sceneAfter(table.record, table.events);

test("a turn's dice and result stay until the next roll", async () => {
  const table = await Table.withRealDice(TWO);
  await table.play(roll("215336"), BANK);
  const { dice, positions, result, mover, thrower, scores } = sceneOf(table);
  assert.deepEqual(
    [dice, positions],
    [
      [2, 1, 5, 3, 3, 6],
      [1, 2],
    ],
  );
  assert.deepEqual([result, mover, thrower, scores], [["Ada banked 150."], 1, 0, [150, 0]]);
  await table.play(roll("123346"));
  assert.deepEqual([sceneOf(table).result, sceneOf(table).thrower], [[], 1]);
});

test("a farkle loses the stake, and its penalty is told and counted", async () => {
  const table = await Table.withRealDice(TWO, { farkle_penalty: 500, farkle_streak: 1 });
  await table.play(roll("111236"), roll("234", { keep: [1, 1, 1] }));
  const { result, mood, points, scores } = sceneOf(table);
  assert.deepEqual(result, ["Farkle! Ada lost 1,000.", "Ada paid a penalty of 500."]);
  assert.deepEqual([mood, points, scores], ["farkle", 0, [-500, 0]]);
});

test("a lone player's farkle outlasts the throw that follows it, and no more", async () => {
  const table = await Table.withRealDice(["Ada"]);
  await table.play(roll("223346"), roll("123346"));
  assert.deepEqual(sceneOf(table).lastFarkle.dice, [2, 2, 3, 3, 4, 6]);
  await table.play(roll("52234", { keep: [1] }));
  assert.equal(sceneOf(table).lastFarkle, null);
});

test("level scores are a tie only if the service says so", async () => {
  const byRounds = await Table.withRealDice(TWO, { rounds: 1 });
  await byRounds.play(500, 500);
  const instant = await Table.withRealDice(TWO, { instant_win_faces: [1] });
  await instant.play(500, 500, roll("111111"));
  assert.deepEqual([sceneOf(byRounds).tied, sceneOf(instant).tied], [[1], []]);
});

test("an event from a later release is skipped", async () => {
  const table = await Table.withRealDice(TWO);
  await table.play(300);
  const unknown = { type: "cheered", player: 1, score: 999 };
  assert.deepEqual(sceneAfter(table.record, [...table.events, unknown]), sceneOf(table));
});
