import assert from "node:assert/strict";
import { test } from "node:test";

import { tally, totalsOf } from "../../service/farkle/web/js/tally.js";
import { Table } from "./service.js";

const THREE = ["Ada", "Bo", "Cy"];
const tallyOf = (table) => tally(table.record, table.events);

for (const rounds of [0, 9]) {
  test(`a row is once round the table, as people come and go, with ${rounds} rounds`, async () => {
    const table = await Table.withRealDice(THREE, { rounds });
    await table.play(100, { type: "leave", seat: 0 }, 200, { type: "join", name: "Di" }, 300, 400);
    await table.play(0, { type: "leave", seat: 2 }, 500, 600);
    assert.deepEqual(table.sheet, [
      ["+100 left", "+200", "+300", "+400"],
      ["", "Farkle", "left", "+500"],
      ["", "+600", "", ""],
    ]);
    assert.equal(tallyOf(table).rows.at(-1).name, "Round 3");
  });
}

test("the service's round wins over the order of the seats", async () => {
  const table = await Table.withRealDice(THREE, { rounds: 9 });
  const events = [{ type: "turn_started", player: 1, round: 7 }];
  assert.equal(tally(table.record, events).rows.at(-1).name, "Round 7");
});

test("each play-off has a row of its own", async () => {
  const table = await Table.withRealDice(THREE, { rounds: 1, playoff: true });
  await table.play(500, 300, 500, 100, 100, 0, 50);
  const names = tallyOf(table).rows.map(({ name }) => name);
  assert.deepEqual(names, ["Round 1", "Play-off", "Play-off"]);
  assert.deepEqual(table.sheet[2], ["Farkle", "", "+50"]);
});

test("each turn has the scores that it began with", async () => {
  const table = await Table.start({ players: ["A", "B"], scores: [0, 50], dice_source: "manual" });
  await table.play(100, 200);
  const scores = tallyOf(table).turns.map((turn) => turn.scores);
  assert.deepEqual(scores, [
    [0, 50],
    [100, 50],
    [100, 250],
  ]);
});

test("a penalty cannot be changed, but the farkle that brought it can", async () => {
  const table = await Table.withRealDice(["Ada"], { farkle_penalty: 100, farkle_streak: 1 });
  await table.play(300, 0);
  const totals = totalsOf(tallyOf(table).rows, 0).map(({ move, value }) => [move, value]);
  assert.deepEqual(totals, [
    [0, 300],
    [1, 0],
  ]);
});

test("each strike crosses out the bank that it took, a starting score too", async () => {
  const rules = { farkles_strike_bank: true, farkle_streak: 1 };
  const table = await Table.start({ players: ["A"], scores: [300], rules, dice_source: "manual" });
  const struck = () =>
    tallyOf(table)
      .rows.slice(0, 3)
      .map(({ cells }) => Boolean(cells[0][0].isStruck));
  await table.play(300, 300, 0);
  assert.deepEqual(struck(), [false, false, true]);
  await table.play(0, 0);
  assert.deepEqual(struck(), [true, true, true]);
});
