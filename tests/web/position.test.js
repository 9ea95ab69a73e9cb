import assert from "node:assert/strict";
import { test } from "node:test";

import { call } from "../../service/farkle/web/js/api.js";
import { positionOf } from "../../service/farkle/web/js/position.js";
import { Table, roll } from "./service.js";

const leave = (seat) => ({ type: "leave", seat });
const GAMES = {
  "a streak, in a later round": [{ preset: "facebook" }, 500, 0, 300, 400, 0, 0, 350, 300, 0],
  "a seat that is empty": [{ rounds: 2 }, 500, leave(1), 300],
  "a final round": [{ final_round: true, target: 2000 }, 500, 1500, 2000, 1700],
  "a closer who has left": [{ final_round: true, target: 2000 }, 500, 2000, leave(1)],
  "equal turns": [{ equal_turns: true, target: 2000 }, 500, 2000],
  "a play-off": [{ final_round: true, playoff: true, target: 500 }, 500, 0, 500, 500, 300],
  "banks to beat and to lose": [
    { rising_minimum: true, farkles_strike_bank: true, farkle_streak: 1 },
    ...[300, 0, 0, 0, 400, 0, 0, 500],
  ],
};

for (const [name, [rules, ...actions]] of Object.entries(GAMES)) {
  test(`the position of a game with ${name} gets that game's advice`, async () => {
    const table = await Table.withRealDice(["A", "B", "C", "D"], rules);
    await table.play(...actions, roll("155234"));
    const told = await call("advice", { ...positionOf(table.game), dice: table.game.turn.dice });
    const { state } = table.record.reply;
    assert.deepEqual(told.actions, (await call("games/advice", { state })).actions);
  });
}
