// Changes the record: sends each move in turn, saves what comes back, and follows other tabs.

import { Refused, Unreachable, call } from "./api.js";
import * as records from "./record.js";
import { Slot } from "./storage.js";

const MAX_ACTIONS = 1000;
const MOVED_ON = "This game moved on in another tab, so nothing was played. Here it is now.";
const NOT_PLAYED = "What you entered next was not played. Please enter it again.";

/** The move was meant for a game that has since changed. */
class Overtaken extends Error {}

export class Session {
  record = null;
  refusedExchange = null;
  pending = 0;
  outage = null; // { message, retry }
  notice = "";
  #slot = new Slot("");
  #queue = Promise.resolve();
  #era = 0; // moves that were asked for in an earlier one are dropped
  #onChange;

  /** `onChange` is told whether the change is a move made here, which is worth playing out. */
  constructor(onChange) {
    this.#onChange = onChange;
    addEventListener("storage", () => this.#catchUp());
  }

  /** Resumes the saved game, or starts the one that `fallback` describes. */
  async open(fallback) {
    const saved = this.#slot.load();
    if (records.isRecord(saved)) return this.#replace(saved);
    // Release 1.0 saved only the latest state, with the computers' levels by seat.
    const resume = async () => {
      const reply = await this.#ask("games/replay", { state: saved.state });
      const levels = reply.game.players.map((_, seat) => saved.bots?.[seat] ?? null);
      this.begin(reply, levels);
    };
    if (typeof saved?.state === "string" && !(await this.#enqueue(resume))) return;
    if (!this.record) await this.start(fallback.request, fallback.levels);
  }

  /** These three resolve to why they were not done, or to nothing. */
  start(request, levels) {
    this.#dropWaitingMoves();
    return this.#enqueue(async () => {
      let exchange;
      const reply = await this.#ask("games", request, (seen) => (exchange = seen));
      this.begin(reply, levels, exchange);
    });
  }

  /** `approve` sees the reply first, and may turn it down: nothing is played until it is saved. */
  act(action, approve = () => true) {
    return this.#enqueue(async () => {
      const actions = [action, ...records.computersActions(this.record)];
      const { reply, exchange } = await this.#replay(this.record.reply.state, actions);
      const era = this.#era;
      if (!(await approve(reply))) return;
      this.#checkEra(era);
      this.#save({ ...records.withMove(this.record, reply), exchange }, true);
      await this.#playComputers();
    });
  }

  undo() {
    return this.#enqueue(async () => {
      const actions = records.actionsOf(this.record.moves.slice(0, -1));
      let last = { reply: this.record.first };
      do last = await this.#replay(last.reply.state, actions.splice(0, MAX_ACTIONS));
      while (actions.length);
      this.#save({ ...records.withoutLastMove(this.record, last.reply), exchange: last.exchange });
    });
  }

  /** Takes up a new game, given its first reply. */
  begin(reply, levels, exchange) {
    const record = records.newRecord(reply, levels, exchange);
    this.#slot.save(record);
    this.#replace(record);
  }

  #replace(record) {
    this.#dropWaitingMoves();
    Object.assign(this, { record, refusedExchange: null, notice: "" });
    this.#onChange(false);
    if (records.isComputerUp(record)) this.#enqueue(() => this.#playComputers());
  }

  #catchUp() {
    if (!this.#slot.changedElsewhere) return;
    const saved = this.#slot.load();
    if (records.isRecord(saved)) this.#replace(saved);
  }

  #checkEra(era) {
    this.#catchUp();
    if (era !== this.#era) throw new Overtaken();
  }

  #dropWaitingMoves() {
    this.#era++;
    this.outage?.retry();
  }

  #save(record, isMove = false) {
    Object.assign(this, { record, refusedExchange: null });
    this.#slot.save(record);
    this.#onChange(isMove);
  }

  async #playComputers() {
    while (records.isComputerUp(this.record)) {
      const actions = records.computersActions(this.record);
      const reply = await this.#ask("games/replay", { state: this.record.reply.state, actions });
      this.#save(records.withMove(this.record, reply), true);
    }
  }

  #enqueue(work) {
    const era = this.#era;
    Object.assign(this, { pending: this.pending + 1, notice: "" });
    this.#onChange();
    const attempt = async () => {
      const stateBefore = this.record?.reply.state;
      try {
        this.#checkEra(era);
        await work();
      } catch (error) {
        if (error instanceof Refused)
          this.#dropWaitingMoves(); // They would go to the wrong player.
        else if (!(error instanceof Overtaken)) throw error;
        else if (this.record?.reply.state === stateBefore) this.notice = NOT_PLAYED;
        else if (this.record?.moves.length) this.notice = MOVED_ON;
        return error;
      } finally {
        this.pending--;
        this.#onChange();
      }
    };
    return (this.#queue = this.#queue.then(attempt, attempt));
  }

  async #replay(state, actions) {
    const seen = (exchange) => (this.refusedExchange = exchange);
    const reply = await this.#ask("games/replay", { state, actions }, seen);
    const exchange = this.refusedExchange;
    this.refusedExchange = null;
    return { reply, exchange };
  }

  /** Asks until there is an answer, waiting for the player after each failure. */
  async #ask(path, body, onExchange) {
    const era = this.#era;
    for (;;) {
      const reply = await call(path, body, onExchange).catch((error) => error);
      this.#checkEra(era);
      if (!(reply instanceof Error)) return reply;
      if (!(reply instanceof Unreachable)) throw reply;
      await new Promise((retry) => {
        this.outage = { message: `${reply.message} Nothing is lost.`, retry };
        this.#onChange();
      });
      this.outage = null;
      this.#onChange();
      this.#checkEra(era);
    }
  }
}
