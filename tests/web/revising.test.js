import assert from "node:assert/strict";
import { test } from "node:test";

import { correcting, redoing, returning, undoing } from "../../service/farkle/web/js/changes.js";
import { BANK, Table, roll } from "./service.js";

const THREE = ["Ada", "Bo", "Cy"];
const total = (move, points) => correcting("", move, { type: "record", points });
const leave = (seat) => ({ type: "leave", seat });
const headings = (table) => table.questions.map(({ heading }) => heading);

test("a change that all later turns fit asks nothing", async () => {
  const table = await Table.withRealDice(THREE);
  await table.play(300, 400, 500, 600);
  await table.change(total(1, 450));
  assert.deepEqual(table.questions, []);
  assert.deepEqual(table.sheet.flat(), ["+300", "+450", "+500", "+600", "", ""]);
});

test("only the turns that miss the opening score are asked about", async () => {
  const table = await Table.withRealDice(THREE, { preset: "playmonster" });
  await table.play(500, 600, 700, 100, 150, 200, 550, 250, 300, 50, 350);
  await table.change(total(0, 0));
  assert.equal(table.questions.length, 1);
  assert.match(table.questions[0].text, /^“Round 2: Ada banked 100.” You need 500 to bank/);
  assert.deepEqual(table.sheet, [
    ["Farkle", "+600", "+700"],
    ["Farkle", "+150", "+200"],
    ["+550", "+250", "+300"],
    ["+50", "+350", ""],
  ]);
});

test("a total that is refused is asked for again, with the reason", async () => {
  const table = await Table.withRealDice(["Ada"], { opening_score: 500 });
  await table.play(500, 100);
  await table.change(total(0, 0), 275, 600);
  assert.match(table.questions[1].total.fault, /multiple of 50/);
  assert.equal(table.game.players[0].score, 600);
});

test("a turn whose offer is gone keeps what it added, and all after it their totals", async () => {
  const table = await Table.withRealDice(THREE, { piggyback: true });
  await table.play(roll("444236"), BANK, roll("123", { piggyback: true }), BANK, 300, 350);
  await table.change(total(1, 450));
  assert.deepEqual(headings(table), ["A later turn no longer fits"]);
  assert.deepEqual(table.sheet.flat(), ["+450", "+550", "+300", "+350", "", ""]);
});

test("an open offer does not vanish unasked", async () => {
  const table = await Table.withRealDice(THREE, { piggyback: true });
  await table.play(roll("444236"), BANK);
  await table.change(total(1, 450));
  assert.deepEqual(headings(table), ["The offer would be gone"]);
});

test("an offer that is still open after a change is not asked about", async () => {
  const table = await Table.withRealDice(THREE, { piggyback: true });
  await table.play(300, roll("444236"), BANK);
  await table.change(total(0, 350));
  assert.deepEqual(
    [table.questions, table.game.turn.offer],
    [[], { points: 400, dice_left: 3, triple: null }],
  );
});

test("an unfinished turn that cannot be played is dropped alone", async () => {
  const table = await Table.withRealDice(THREE, { piggyback: true });
  await table.play(roll("444236"), BANK, roll("123", { piggyback: true }));
  await table.play({ type: "join", name: "Di" });
  await table.change(total(1, 450));
  assert.deepEqual(headings(table), ["A later entry no longer fits"]);
  assert.deepEqual([table.game.current, table.game.phase], [1, "roll"]);
  assert.equal(table.game.players.length, 4);
});

test("a throw that no longer overshoots does not leave its turn open", async () => {
  const table = await Table.withRealDice(["Ada", "Bo"], { exact_target: true, target: 1000 });
  await table.play(950, 100, roll("123346"), 200);
  await table.change(total(0, 500), 100);
  assert.match(table.questions[0].text, /would now end differently/);
  assert.deepEqual(table.sheet.flat(), ["+500", "+100", "+100", "+200"]);
});

test("a new contender's turn is asked for, and no entry passes to them", async () => {
  const table = await Table.withRealDice(THREE, { rounds: 1, playoff: true });
  await table.play(500, 300, 500, 100, 200);
  await table.change(total(1, 500), 50);
  assert.match(table.questions[0].text, /^Bo now has a turn before “Play-off: Cy banked 200.”/);
  assert.deepEqual(table.sheet[1], ["+100", "+50", "+200"]);
});

test("the turn of someone who is no longer a contender is dropped alone", async () => {
  const table = await Table.withRealDice(THREE, { rounds: 1, playoff: true });
  await table.play(500, 500, 500, 100, 50, 200);
  await table.change(total(1, 300));
  assert.deepEqual(headings(table), ["A later entry no longer fits"]);
  assert.deepEqual(table.sheet[1], ["+100", "", "+200"]);
});

test("a game that would end sooner says how much goes", async () => {
  const table = await Table.withRealDice(THREE, { target: 1000 });
  await table.play(300, 400, 500, roll("123346"), BANK);
  await table.change(total(0, 1000));
  assert.match(table.questions[0].text, /“Round 1: Bo banked 400.” That entry and the 2 after it/);
  assert.equal(table.game.winner, 0);
});

test("whoever comes back before anyone has played keeps their turn", async () => {
  const table = await Table.withRealDice(THREE);
  const setScore = { type: "set_score", seat: 0, score: 350 };
  await table.play(300, leave(1), setScore, { type: "join", name: "Di" });
  await table.change(returning(table.record, 1));
  assert.deepEqual([table.game.current, table.game.players[1].turns], [1, 0]);
});

test("whoever comes back later has passed each turn that they missed", async () => {
  const table = await Table.withRealDice(THREE);
  await table.play(300, leave(1), 400, 500, 600);
  await table.change(returning(table.record, 1));
  assert.deepEqual(table.sheet.flat(), ["+300", "Away", "+400", "+500", "Away", "+600"]);
});

test("Undo and Redo go back and forth through moves and changes alike", async () => {
  const table = await Table.withRealDice(THREE, { target: 1000 });
  const seen = [];
  const note = () => seen.push([table.record.reply.state, table.sheet]);
  note();
  for (const step of [300, 400, total(0, 350), 500, total(1, 0), 650]) {
    await (typeof step === "number" ? table.play(step) : table.change(step));
    note();
  }
  const backwards = seen.slice(0, -1).reverse();
  for (const [change, moments] of [
    [undoing, backwards],
    [redoing, seen.slice(1)],
    [undoing, backwards],
  ]) {
    for (const moment of moments) {
      await table.change(change());
      assert.deepEqual([table.record.reply.state, table.sheet], moment);
    }
  }
  await table.change(undoing());
  assert.equal(table.record.undone.length, backwards.length);
  await table.play(50);
  assert.deepEqual(table.record.undone, []);
});

test("a thrown turn that would now overshoot half-way is asked about as a whole", async () => {
  const table = await Table.withRealDice(["Ada", "Bo"], { exact_target: true, target: 1000 });
  await table.play(500, 100, roll("123346"), roll("12334", { keep: [1] }), BANK, 200);
  await table.change(total(0, 850), 100);
  assert.match(table.questions[0].text, /^“Round 2: Ada banked 200.” That turn would now end/);
  assert.deepEqual(table.sheet.flat(), ["+850", "+100", "+100", "+200"]);
});
