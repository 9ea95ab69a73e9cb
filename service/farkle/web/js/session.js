// The game in this tab. It sends each change in turn, saves what comes of it, and follows other tabs.

import { Refused, Unreachable, call, service } from "./api.js";
import * as changes from "./changes.js";
import { hasBegun, isComputerUp, isOver, readRecord } from "./record.js";
import { Shelf } from "./shelf.js";
import { Slot } from "./storage.js";

const SLOW_MS = 1000;
const SLOW = { failure: "" };
const PUT_ASIDE = "The game in progress will be put aside, among the earlier games.";
const MADE_ROOM = "The earlier games were full, so the oldest were deleted, though unfinished.";
const MOVED_ON = "This game moved on in another tab, so nothing was played. Here it is now.";

/** What was being sent has since been cancelled, sent again, or overtaken by another tab. */
class Abandoned extends Error {}

export class Session {
  record = null;
  /** The changes that are on their way, oldest first. They are saved with the record. */
  waiting = [];
  /** Null, or `{ failure }` once the first of them is slow, with the reason if it has failed. */
  delay = null;
  /** Null, or a `Question`, with the function that is given its `answer`. */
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
    addEventListener("storage", () => this.#yieldToOtherTab());
  }

  /** Resumes the saved game, with whatever was on its way, or else submits `firstGame`. */
  async open(firstGame) {
    const saved = this.#slot.load();
    if (this.#takeUp(saved)) return this.send();
    await this.submit(typeof saved?.state === "string" ? changes.resuming(saved) : firstGame);
  }

  get isBusy() {
    return this.waiting.length > 0;
  }

  /** A change may wait only behind this tab's own, and only while they are quick. */
  accepts(change) {
    const mayFollow = (earlier) => this.#askers.has(earlier) && changes.mayFollow(earlier, change);
    return !this.delay && this.waiting.every(mayFollow);
  }

  /** Resolves to whether it was done. A refusal goes to `onRefusal` or, with none, in the notice. */
  async submit(change, onRefusal) {
    if (this.#yieldToOtherTab()) this.#tell(MOVED_ON);
    else if (this.accepts(change)) {
      const isDone = new Promise((resolve) => this.#askers.set(change, { resolve, onRefusal }));
      this.notice = "";
      this.#save(this.record, [...this.waiting, change]);
      if (this.waiting.length === 1) this.send();
      return isDone;
    }
    return false;
  }

  /** Sends what is waiting. To send it again is safe, as the service keeps nothing. */
  async send() {
    const attempt = this.#abandonAttempt();
    if (this.delay) this.#setDelay(SLOW);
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
    if (this.#yieldToOtherTab()) return;
    this.#abandonAttempt();
    this.#save(this.record, []);
  }

  /** Takes up another game, new or from the shelf. */
  begin(record) {
    this.#yieldToOtherTab();
    // Each game leaves its place before it takes the other, so full storage needs no room for a copy.
    this.#slot.save(null);
    this.shelf.remove(record);
    const lost = this.record ? this.shelf.put(this.record) : [];
    Object.assign(this, { notice: lost.length ? MADE_ROOM : "", refusedExchange: null });
    this.#abandonAttempt();
    if (!this.#save(record, dueIn(record))) this.shelf.put(record);
    this.#onChange();
    this.send();
  }

  /** Deletes one of the earlier games, if the player is sure. */
  async discard(record, summary) {
    if (!(await this.confirm({ heading: "Delete this game?", text: summary, yes: "Delete" })))
      return;
    this.shelf.remove(record);
    if (!this.#yieldToOtherTab()) this.#save(this.record, this.waiting); // It may fit now.
  }

  /** Resolves to whether another game may begin. If that would interrupt anything, it asks. */
  async mayLeave(yes) {
    const { record, waiting } = this;
    const isInProgress = record && hasBegun(record) && !isOver(record);
    const unplayed = waiting.filter(({ kind }) => ["play", "revise"].includes(kind));
    const lines = unplayed.map(({ label }) => `“${label}” will not be played.`);
    if (isInProgress) lines.unshift(PUT_ASIDE);
    const question = { heading: "Leave this game?", text: lines.join(" "), yes };
    return !lines.length || this.confirm(question);
  }

  /** Resolves to the player's answer: false for no, and otherwise true or the total asked for. */
  confirm(question) {
    this.question?.answer(false);
    return new Promise((resolve) => {
      const answer = (given) => {
        this.question = null;
        this.#onChange();
        resolve(given);
      };
      this.question = { ...question, answer };
      this.#onChange();
    });
  }

  async #sendFirst(attempt) {
    const [change] = this.waiting;
    let exchange;
    const checkStillWanted = () => {
      this.#yieldToOtherTab();
      if (attempt !== this.#attempt) throw new Abandoned();
    };
    const ask = async (path, body) => {
      const reply = await call(path, body, (seen) => (exchange = seen)).catch((error) => error);
      checkStillWanted();
      if (reply instanceof Refused) reply.exchange = exchange;
      if (reply instanceof Error) throw reply;
      service.dispatchEvent(new Event("answered"));
      return reply;
    };
    const inquire = async (question) => {
      this.#setDelay(null);
      const answer = await this.confirm(question);
      checkStillWanted();
      if (answer === false) this.cancel();
      checkStillWanted();
      this.#startSlowTimer();
      return answer;
    };

    this.#startSlowTimer();
    const record = await changes.outcomeOf(change, this.record, ask, inquire);
    this.#setDelay(null);

    this.#settle(change, true);
    this.refusedExchange = null;
    const next = change.kind === "computers" ? record : { ...record, exchange };
    const isNewGame = next.first.state !== this.record?.first.state;
    if (isNewGame) return this.begin(next);
    const isMove = ["play", "computers"].includes(change.kind);
    this.#save(next, [...dueIn(next), ...this.waiting.slice(1)], isMove);
  }

  /** What waited behind a refused change is dropped, as it would go to the wrong player. */
  #refuse(refusal) {
    const [change, ...dropped] = this.waiting;
    const onRefusal = this.#askers.get(change)?.onRefusal;
    const lines = dropped.map(({ label }) => `“${label}” was not played. Please enter it again.`);
    if (!onRefusal) lines.unshift(`“${change.label}” was not played. ${refusal.message}`);
    Object.assign(this, { notice: lines.join(" "), refusedExchange: refusal.exchange });
    this.cancel();
    onRefusal?.(refusal);
  }

  #settle(change, isDone) {
    this.#askers.get(change)?.resolve(isDone);
    this.#askers.delete(change);
  }

  #save(record, waiting, isMove = false) {
    const isSaved = record && this.#slot.save({ ...record, waiting }, () => this.shelf.makeRoom());
    this.#show(record, waiting, isMove);
    return isSaved;
  }

  #show(record, waiting, isMove = false) {
    const dropped = this.waiting.filter((change) => !waiting.includes(change));
    dropped.forEach((change) => this.#settle(change, false));
    if (waiting[0] !== this.waiting[0]) this.#setDelay(null);
    Object.assign(this, { record, waiting });
    this.#onChange(isMove);
  }

  /** If another tab has saved since, its game replaces this one's. Gives whether it did. */
  #yieldToOtherTab() {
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

  /** Its answer will be ignored, and its question is withdrawn. Gives the next one's number. */
  #abandonAttempt() {
    this.question?.answer(false);
    return ++this.#attempt;
  }

  #startSlowTimer() {
    clearTimeout(this.#slowTimer);
    this.#slowTimer = setTimeout(() => this.#setDelay(SLOW), SLOW_MS);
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
