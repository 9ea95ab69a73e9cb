// @ts-check
// This tab's visit to a room, as a player or to watch. To the table it looks like a `Session`.

/** @import { Action } from "../types.js" */
/** @import { Place } from "./places.js" */

import { Refused } from "../api.js";
import { Playback } from "../playback.js";
import { Feed } from "./feed.js";
import { forgetPlace, keepPlace, linkToRoom, newToken, placeIn } from "./places.js";
import { recordOf } from "./record.js";

// With a clock running, the table must not trail the game for long.
const MOST_TRAILING_MS = 4000;
const REMOVED = "The host has removed you from this room.";

export class Visit {
  /** @type {ReturnType<typeof recordOf> | null} */
  record = null;
  /** @type {{ label: string, action?: Action }[]} The one request that is on its way, if any. */
  waiting = [];
  notice = "";

  #id;
  #redraw;
  #shown = "";
  #skipTimer = 0;
  #hasTriedToStart = false;

  /**
   * @param {string} id
   * @param {() => void} redraw
   */
  constructor(id, redraw) {
    this.#id = id;
    this.#redraw = redraw;
    this.playback = new Playback(redraw);
    this.feed = new Feed(id, (isLive) => this.#follow(isLive));
    addEventListener("storage", this.#followOtherTab);
    const { place } = this;
    if (place && !place.firstVersion) this.#sendJoin(place);
  }

  close() {
    this.feed.close();
    removeEventListener("storage", this.#followOtherTab);
  }

  get place() {
    return placeIn(this.#id);
  }

  get isBusy() {
    return this.waiting.length > 0;
  }

  get isHost() {
    return Boolean(this.place?.firstVersion) && this.place?.name === this.feed.room?.host;
  }

  /**
   * The token is saved first, so that a reload can send the same join again.
   * @param {Pick<Place, "name" | "loadout" | "dieNames">} player
   */
  join(player) {
    if (this.place || this.isBusy) return;
    const place = { ...player, id: this.#id, token: newToken() };
    keepPlace(place);
    this.#sendJoin(place);
  }

  /** @param {string[]} computers */
  setComputers(computers) {
    this.#updatePlace({ computers });
    this.#redraw();
  }

  start = () => this.#send("start", { computers: this.place?.computers ?? [] });

  /** @param {string} name */
  remove = (name) => this.#send("leave", { name });

  async leave() {
    const wasWaiting = this.feed.room?.status === "waiting";
    if ((await this.#send("leave", {})) && wasWaiting) this.notice = "You have left this room.";
    this.#redraw();
  }

  async rematch() {
    const { place, feed } = this;
    const reply = await this.#send("rematch", {});
    if (!reply || !place || !feed.room) return;
    const { players } = feed.room;
    keepPlace({
      ...place,
      id: reply.room.id,
      token: reply.token,
      firstVersion: reply.room.version,
      status: reply.room.status,
      computers: players.flatMap(({ computer }) => computer ?? []),
      awaited: players.filter(({ computer }) => !computer).map(({ name }) => name),
    });
    location.href = linkToRoom(reply.room.id);
  }

  /**
   * Plays a roll or a bank.
   * @param {{ label: string, action: Action }} change
   */
  submit(change) {
    return this.#send(
      "move",
      { action: { ...change.action, step: this.feed.room?.game?.step } },
      change,
    );
  }

  /** @param {Place} place */
  async #sendJoin({ name, loadout }) {
    const reply = await this.#send("join", { name, loadout: loadout?.length ? loadout : null });
    if (reply) this.#updatePlace({ firstVersion: reply.room.version });
    else if (this.notice) forgetPlace(this.#id);
    this.#follow(false);
  }

  /**
   * Resolves to the reply, or to nothing if it was refused or not sent.
   * @param {string} route
   * @param {object} body
   * @param {{ label: string, action?: Action }} [change]
   */
  async #send(route, body, change = { label: route }) {
    if (this.isBusy) return;
    [this.waiting, this.notice] = [[change], ""];
    this.#redraw();
    try {
      return await this.feed.post(route, { ...body, token: this.place?.token });
    } catch (error) {
      if (error instanceof Refused) this.#explain(error, route);
    } finally {
      this.waiting = [];
      this.#follow(false);
    }
  }

  /**
   * @param {Refused} refusal
   * @param {string} route
   */
  #explain({ problem: { code }, message }, route) {
    // It was done already, by another tab or by an earlier try. The room will show that.
    if (code === "stale_step" || (code === "already_started" && route === "start")) return;
    const nextRoom = this.feed.room?.next_room;
    // Whoever is too late for the rematch can still watch it.
    if (code === "already_started" && nextRoom) return void (location.href = linkToRoom(nextRoom));
    if (code === "bad_token") forgetPlace(this.#id);
    this.notice = code === "bad_token" ? REMOVED : message;
  }

  /** @param {Partial<Place>} changes */
  #updatePlace(changes) {
    const { place } = this;
    if (place) keepPlace({ ...place, ...changes });
  }

  #followOtherTab = () => this.#follow(false);

  /** @param {boolean} isLive */
  #follow(isLive) {
    const { room, events, problem, deadline } = this.feed;
    if (problem?.code === "no_such_room") forgetPlace(this.#id);
    const shown = `${room?.version} ${this.place?.firstVersion}`;
    if (room && shown !== this.#shown) {
      this.#shown = shown;
      // The table shows the dice of a move on its way, and they may now be gone.
      this.waiting = this.waiting.map(({ label }) => ({ label }));
      this.#checkPlace();
      this.record = recordOf(room, events, this.place);
      this.playback.follow(this.record, isLive);
      if (deadline !== null && this.playback.isTrailing) this.#skipSoon();
    }
    this.#startIfAllHaveCome();
    this.#redraw();
  }

  #checkPlace() {
    const { place, feed } = this;
    if (!place?.firstVersion || !feed.room || feed.room.version < place.firstVersion) return;
    const names = feed.room.players.map(({ name }) => name);
    if (names.includes(place.name)) return this.#updatePlace({ names, status: feed.room.status });
    forgetPlace(this.#id);
    this.notice = REMOVED;
  }

  #skipSoon() {
    clearTimeout(this.#skipTimer);
    this.#skipTimer = setTimeout(() => this.playback.skip(), MOST_TRAILING_MS);
  }

  #startIfAllHaveCome() {
    const { place, feed } = this;
    const isHere = (/** @type {string} */ name) => feed.room?.players.some((p) => p.name === name);
    const isReady = this.isHost && feed.room?.status === "waiting" && place?.awaited?.every(isHere);
    if (!isReady || this.isBusy || this.#hasTriedToStart) return;
    this.#hasTriedToStart = true;
    this.start();
  }
}
