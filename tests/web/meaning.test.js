// A score changes only as someone meant it to, and the page's words say what happened.

import assert from "node:assert/strict";
import { test } from "node:test";

import { correcting, returning } from "../../service/farkle/web/js/changes.js";
import { lineFor } from "../../service/farkle/web/js/story.js";
import { tally } from "../../service/farkle/web/js/tally.js";
import { describeAction } from "../../service/farkle/web/js/text.js";
import { BANK, Table, roll } from "./service.js";

const leave = (seat) => ({ type: "leave", seat });
const scoresOf = ({ game }) => game.players.map(({ score }) => score);
const linesOf = (table) => table.events.map((event) => lineFor(event, table.game)).join(" ");

test("a strike after a small correction takes, and crosses out, only the last bank", async () => {
  const table = await Table.withRealDice(["Ada"], { farkles_strike_bank: true });
  await table.play(1000, 1500, 400, { type: "set_score", seat: 0, score: 2950 }, 0, 0, 0);
  const entries = tally(table.record, table.events).rows.flatMap(({ cells }) => cells[0]);
  const struck = entries.filter(({ isStruck }) => isStruck).map(({ text }) => text);
  assert.deepEqual([scoresOf(table), struck], [[2500], ["+400", "set to 2,950"]]);
  assert.match(linesOf(table), /Ada lost 450 for 3 farkles in a row/);
});

test("under bumping, coming back changes no score", async () => {
  const table = await Table.withRealDice(["Ada", "Bo", "Cy"], { bumping: true });
  await table.play(300, 0, 300, 700, leave(0), 1000, 300, 0);
  const before = scoresOf(table);
  await table.change(returning(table.record, 0));
  assert.deepEqual([scoresOf(table), table.game.players[0].active], [before, true]);
  assert.equal(table.sheet.at(-1)[0], "Away back");
  await table.play(50);
  assert.equal(table.game.current, 0);
});

test("a fall says who caused it, all along a chain", async () => {
  const table = await Table.withRealDice(["Ada", "Bo", "Cy"], { bumping: true });
  await table.play(300, 0, 0, 700, 300, 1000);
  assert.match(linesOf(table), /Bumped by Cy! Ada fell back to 300. Bumped by Ada! Bo fell back/);
});

for (const [corrected, suggested] of [
  [450, 550],
  [0, 100],
]) {
  test(`a turn that took an offer follows that offer's change to ${corrected}`, async () => {
    const table = await Table.withRealDice(["Ada", "Bo"], { piggyback: true });
    await table.play(roll("444236"), BANK, roll("123", { piggyback: true }), BANK, 0);
    await table.change(correcting("", 1, { type: "record", points: corrected }));
    assert.deepEqual(scoresOf(table), [corrected, suggested]);
  });
}

test("the closer is asked before they give up the win, and nobody else is", async () => {
  const rules = { final_round: true, target: 1000 };
  const table = await Table.withRealDice(["Ada", "Bo", "Cy", "Di"], rules);
  await table.play(1000, leave(3));
  assert.deepEqual(table.questions, []);
  await table.play(leave(0));
  assert.match(table.questions[0].text, /Ada would give up the win/);
});

test("the log tells of an open triple and an offer", async () => {
  const rules = { preset: "kingdom_come", add_to_triple: true, piggyback: true };
  const table = await Table.withRealDice(["Ada", "Bo"], rules);
  await table.play(roll("444236"), BANK);
  assert.match(linesOf(table), /The triple 4 4 4 is open. Ada banked 400. Bo is offered 400./);
});

test("a hint names the dice in the order of their faces", () => {
  const marks = ["Odd die", "Fair die", "Odd die", "Fair die"].map((name, index) => ({
    name,
    letter: "ABCD"[index],
  }));
  assert.equal(
    describeAction({ type: "roll", keep: [1, 5, 5], positions: [0, 1, 2] }, [5, 1, 5, 2], marks),
    "Keep 1 (B: Fair die), 5 5 (A and C: Odd die) and roll",
  );
});
