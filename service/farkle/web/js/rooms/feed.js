// @ts-check
// Keeps up with one room, through any loss of the network, and sends requests to it.

/** @import { GameEvent, Room } from "../types.js" */

import { Refused, call } from "../api.js";

// The service answers within 25 seconds, if only to say that nothing has changed.
const WAITING_MS = 25_000;
const PATIENCE_MS = 10_000;
const RETRY_MS = 1000;

export class Feed {
  /** @type {Room | null} */
  room = null;
  /** @type {GameEvent[]} All of the game's. */
  events = [];
  /** @type {number | null} When the mover's time is up, by `Date.now`. */
  deadline = null;
  isCutOff = false;
  /** @type {any} The problem for which the room cannot be shown, if any. */
  problem = null;

  #path;
  #onChange;
  #closing = new AbortController();
  #request = new AbortController();

  /**
   * @param {string} id
   * @param {(isLive: boolean) => void} onChange  It is told whether this has only just happened.
   */
  constructor(id, onChange) {
    this.#path = `rooms/${id}`;
    this.#onChange = onChange;
    // A phone that was locked may hold a connection that is dead, and will never say so.
    const wake = () => document.hidden || this.#request.abort();
    addEventListener("online", wake, { signal: this.#closing.signal });
    document.addEventListener("visibilitychange", wake, { signal: this.#closing.signal });
    this.#watch();
  }

  close() {
    this.#closing.abort();
    this.#request.abort();
  }

  /**
   * Tries until there is an answer, as a room plays no request twice. Rejects if it is refused.
   * @param {string} route
   * @param {object} body
   */
  async post(route, body) {
    for (;;) {
      try {
        const reply = await call(`${this.#path}/${route}`, body);
        const room = reply.room ?? reply;
        if (room.id === this.room?.id) this.#take(room, true);
        return reply;
      } catch (error) {
        if (error instanceof Refused || this.#closing.signal.aborted) throw error;
        this.#request.abort(); // The watch then asks again, and so learns if the network is gone.
        await pause();
      }
    }
  }

  async #watch() {
    let isCurrent = false;
    while (!this.#closing.signal.aborted && !this.problem) {
      // After a break, asking from the version before is answered at once.
      const after = Math.max(0, (this.room?.version ?? 0) - (isCurrent ? 0 : 1));
      const request = (this.#request = new AbortController());
      const giveUp = () => {
        this.isCutOff = true;
        request.abort();
      };
      const timer = setTimeout(giveUp, PATIENCE_MS + (isCurrent ? WAITING_MS : 0));
      const reply = await call(`${this.#path}?after=${after}`, null, undefined, request)
        .catch((error) => error)
        .finally(() => clearTimeout(timer));
      if (this.#closing.signal.aborted) return;
      if (reply instanceof Refused) this.problem = reply.problem;
      else if (reply instanceof Error) this.isCutOff ||= !request.signal.aborted;
      else {
        this.isCutOff = false;
        // A database that was restored from a backup has an earlier version.
        if (reply.version < after) [this.room, this.events] = [null, []];
        this.#take(reply, isCurrent && !document.hidden);
      }
      isCurrent = !(reply instanceof Error) && this.room !== null;
      this.#onChange(false);
      if (reply instanceof Error && !request.signal.aborted) await pause();
    }
  }

  /**
   * Replies may come out of order. One that is old, or would leave a gap, is left to the next.
   * @param {Room} room
   * @param {boolean} isLive
   */
  #take(room, isLive) {
    if (room.version < (this.room?.version ?? 0) || room.events_from > this.events.length) return;
    this.deadline = room.seconds_left === null ? null : Date.now() + room.seconds_left * 1000;
    if (room.version === this.room?.version) return;
    this.events = [...this.events.slice(0, room.events_from), ...room.events];
    this.room = room;
    this.#onChange(isLive);
  }
}

const pause = () => new Promise((done) => setTimeout(done, RETRY_MS));
