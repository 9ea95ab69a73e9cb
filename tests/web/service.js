// The page's modules, with a real service behind them and no browser round them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { call } from "../../service/farkle/web/js/api.js";
import { outcomeOf, playing } from "../../service/farkle/web/js/changes.js";
import { eventsOf, newRecord } from "../../service/farkle/web/js/record.js";
import { tally } from "../../service/farkle/web/js/tally.js";

const listener = createServer().listen(0, "127.0.0.1");
await once(listener, "listening");
const { port } = listener.address();
await once(listener.close(), "close");

const command = fileURLToPath(new URL("../../.venv/bin/farkle", import.meta.url));
const server = spawn(command, ["serve", "--port", port, "--workers", 1], { stdio: "ignore" });
after(() => server.kill("SIGINT"));
globalThis.document = { baseURI: `http://127.0.0.1:${port}/` };
while (!(await call("healthz").catch(() => null))) {
  if (server.exitCode !== null) throw new Error("The service did not start.");
  await sleep(50);
}

/** A game as the page holds it. */
export class Table {
  /** The questions that the last change put. */
  questions = [];

  static async start(request, levels = []) {
    const table = new Table();
    table.record = newRecord(await call("games", request), { levels });
    return table;
  }

  static withRealDice = (players, rules = {}) =>
    Table.start({ players, rules, dice_source: "manual" });

  /** Each question takes the next of the `answers`, or else what it suggests. */
  async change(change, ...answers) {
    this.questions = [];
    const inquire = async (question) => {
      this.questions.push(question);
      return answers.shift() ?? question.total?.value ?? true;
    };
    this.record = await outcomeOf(change, this.record, call, inquire);
  }

  /** A number is a turn's total. */
  async play(...actions) {
    for (const action of actions) {
      const whole = typeof action === "number" ? { type: "record", points: action } : action;
      await this.change(playing("", whole));
    }
  }

  get game() {
    return this.record.reply.game;
  }

  get events() {
    return eventsOf(this.record.moves);
  }

  /** By row, then by seat, each cell's text. */
  get sheet() {
    const text = (cell = []) => cell.map((entry) => entry.text).join(" ");
    const { rows } = tally(this.record, this.events);
    const texts = rows.map(({ cells }) => this.game.players.map((_, seat) => text(cells[seat])));
    return texts.filter((row) => row.some(Boolean));
  }
}

export const roll = (faces, more) => ({ type: "roll", dice: [...faces].map(Number), ...more });
export const BANK = { type: "bank" };
