// How many of the record's events have been shown. It trails behind while computers play, and
// holds nothing else: a reload simply shows them all.

import { eventsOf } from "./record.js";

const STEP_MS = 950;
const NEWS_MS = 1500;
const QUICK_PACE = 0.25;
const NEWS = [
  "hot_dice",
  "farkled",
  "penalized",
  "bumped",
  "overshot",
  "timed_out",
  "piggybacked",
  "final_round",
  "playoff",
];
const STEPS = ["rolled", "kept", "banked"];

export class Playback {
  shown = 0;
  isQuick = false;
  #record = null;
  #events = [];
  #timer = null;
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isTrailing() {
    return this.shown < this.#events.length;
  }

  /** Unless it `playsOut`, a new record is shown whole at once. */
  follow(record, playsOut) {
    if (record === this.#record) return;
    this.#record = record;
    this.#events = eventsOf(record.moves);
    if (!playsOut) this.#stopAtEnd();
    else if (!this.#timer) this.#advance();
  }

  skip() {
    this.#stopAtEnd();
    this.#onChange();
  }

  #stopAtEnd() {
    clearTimeout(this.#timer);
    this.#timer = null;
    this.shown = this.#events.length;
  }

  #advance() {
    const byComputer = (event) =>
      this.#record.levels[event.player] && event.type !== "turn_started";
    // The last thing that a computer did stays on the table, so it needs no pause.
    const last = this.#events.findLastIndex(byComputer);
    while (this.shown < last) {
      const event = this.#events[this.shown++];
      // People need no time to take in their own choices, only what comes of them.
      const isStep = STEPS.includes(event.type) && (byComputer(event) || event.type === "banked");
      const pause = NEWS.includes(event.type) ? NEWS_MS : isStep ? STEP_MS : 0;
      if (!pause) continue;
      const next = () => {
        this.#advance();
        this.#onChange();
      };
      this.#timer = setTimeout(next, pause * (this.isQuick ? QUICK_PACE : 1));
      return;
    }
    this.#stopAtEnd();
  }
}
