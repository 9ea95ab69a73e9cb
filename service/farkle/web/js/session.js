// The game in this tab. It sends each change in turn, saves what comes of it, and follows other tabs.

import { Refused, Unreachable, call } from "./api.js";
import * as changes from "./changes.js";
import { isComputerUp, readRecord } from "./record.js";
import { Shelf } from "./shelf.js";
import { Slot } from "./storage.js";

const SLOW_MS = 1000;
const MOVED_ON = "This game moved on in another tab, so nothing was played. Here it is now.";

/** What was being sent has since been cancelled, sent again, or overtaken by another tab. */
class Abandoned extends Error {}

export class Session {
  record = null;
  /** The changes that are on their way, oldest first. They are saved with the record. */
  waiting = [];
  /** Null, or `{ failure }` once the first of them is slow, with the reason if it has failed. */
  delay = null;
  /** Null, or `{ heading, text, yes, answer }`. */
  question = null;
  notice = "";
  refusedExchange = null;
  shelf = new Shelf();

  #slot = new Slot("");
  #attempt = 0; // Only the latest attempt to send may change anything.
  #slowTimer = null;
  #askers = new Map(); // For each waiting change, how to tell whoever submitted it.
  #onChange;

  /** `onChange` is told whether the change is a move made here, which is worth playing out. */
  constructor(onChange) {
    this.#onChange = onChange;
    addEventListener("storage", () => this.#catchUp());
  }

  /** Resumes the saved game, with whatever was on its way, or else submits `firstGame`. */
  async open(firstGame) {
    const saved = this.#slot.load();
    if (this.#takeUp(saved)) return this.send();
    if (typeof saved?.state === "string") await this.submit(changes.resuming(saved));
    if (!this.record) await this.submit(firstGame);
  }

  get isBusy() {
    return this.waiting.length > 0;
  }

  accepts(change) {
    return !this.delay && this.waiting.every((earlier) => changes.mayFollow(earlier, change));
  }

  /** Resolves to `{ isDone }`, with the `refusal` if the service said no. */
  async submit(change) {
    if (this.#catchUp()) this.#tell(MOVED_ON);
    else if (this.accepts(change)) {
      const settled = new Promise((resolve) => this.#askers.set(change, resolve));
      this.notice = "";
      this.#save(this.record, [...this.waiting, change]);
      if (this.waiting.length === 1) this.send();
      return settled;
    }
    return { isDone: false };
  }

  /** Sends what is waiting. To send it again is safe, as the service keeps nothing. */
  async send() {
    const attempt = this.#abandonAttempt();
    try {
      while (this.isBusy && attempt === this.#attempt) await this.#sendFirst(attempt);
    } catch (error) {
      if (error instanceof Refused) this.#refuse(error);
      else if (error instanceof Unreachable) this.#setDelay({ failure: error.message });
      else if (!(error instanceof Abandoned)) throw error;
    }
  }

  /** Forgets all that is waiting. None of it has been played. */
  cancel() {
    if (this.#catchUp()) return;
    this.#abandonAttempt();
    this.#save(this.record, []);
  }

  /** Takes up another game, new or from the shelf. */
  begin(record) {
    this.#catchUp();
    this.shelf.swap(record, this.record);
    Object.assign(this, { notice: "", refusedExchange: null });
    this.#abandonAttempt();
    this.#save(record, dueIn(record));
    this.send();
  }

  /** Resolves to the player's answer. */
  confirm(question) {
    this.question?.answer(false);
    return new Promise((resolve) => {
      const answer = (isYes) => {
        this.question = null;
        this.#onChange();
        resolve(isYes);
      };
      this.question = { ...question, answer };
      this.#onChange();
    });
  }

  async #sendFirst(attempt) {
    const [change] = this.waiting;
    let exchange;
    const checkStillWanted = () => {
      this.#catchUp();
      if (attempt !== this.#attempt) throw new Abandoned();
    };
    const ask = async (path, body) => {
      const reply = await call(path, body, (seen) => (exchange = seen)).catch((error) => error);
      checkStillWanted();
      if (reply instanceof Refused) reply.exchange = exchange;
      if (reply instanceof Error) throw reply;
      return reply;
    };

    this.#startSlowTimer();
    const { record, question } = await changes.outcomeOf(change, this.record, ask);
    this.#setDelay(null);
    const isAgreed = !question || (await this.confirm(question));
    checkStillWanted();
    if (!isAgreed) return this.cancel();

    this.#settle(change, { isDone: true });
    this.refusedExchange = null;
    const next = change.kind === "computers" ? record : { ...record, exchange };
    if (next.first !== this.record?.first) return this.begin(next);
    const isMove = ["play", "computers"].includes(change.kind);
    this.#save(next, [...dueIn(next), ...this.waiting.slice(1)], isMove);
  }

  /** What waited behind a refused change is dropped, as it would go to the wrong player. */
  #refuse(refusal) {
    const [change, ...dropped] = this.waiting;
    const isHeard = this.#settle(change, { isDone: false, refusal });
    const lines = dropped.map(({ label }) => `“${label}” was not played. Please enter it again.`);
    if (!isHeard) lines.unshift(`“${change.label}” was not played. ${refusal.message}`);
    Object.assign(this, { notice: lines.join(" "), refusedExchange: refusal.exchange });
    this.cancel();
  }

  /** Gives whether anyone was waiting to hear. After a reload, nobody is. */
  #settle(change, result) {
    this.#askers.get(change)?.(result);
    return this.#askers.delete(change);
  }

  #save(record, waiting, isMove = false) {
    if (record) this.#slot.save({ ...record, waiting });
    this.#show(record, waiting, isMove);
  }

  #show(record, waiting, isMove = false) {
    const dropped = this.waiting.filter((change) => !waiting.includes(change));
    dropped.forEach((change) => this.#settle(change, { isDone: false }));
    Object.assign(this, { record, waiting });
    this.#onChange(isMove);
  }

  /** Takes up what another tab has saved, and gives whether there was any. */
  #catchUp() {
    if (!this.#slot.changedElsewhere || !this.#takeUp(this.#slot.load())) return false;
    // That tab is sending what waits. If it never does, this one offers to.
    if (this.isBusy) this.#startSlowTimer();
    return true;
  }

  #takeUp(saved) {
    if (!readRecord(saved)) return false;
    const { waiting = [], ...record } = readRecord(saved);
    Object.assign(this, { notice: "", refusedExchange: null });
    this.#abandonAttempt();
    this.#show(record, waiting.length ? waiting : dueIn(record));
    return true;
  }

  /** Gives the number of the next. */
  #abandonAttempt() {
    this.question?.answer(false);
    this.#setDelay(null);
    return ++this.#attempt;
  }

  #startSlowTimer() {
    this.#slowTimer = setTimeout(() => this.#setDelay({ failure: "" }), SLOW_MS);
  }

  #setDelay(delay) {
    clearTimeout(this.#slowTimer);
    if (delay === this.delay) return;
    this.delay = delay;
    this.#onChange();
  }

  #tell(notice) {
    this.notice = notice;
    this.#onChange();
  }
}

const dueIn = (record) => (isComputerUp(record) ? [changes.computersTurn()] : []);
