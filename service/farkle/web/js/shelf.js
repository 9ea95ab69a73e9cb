// The last few games that another one replaced, so that the player can go back to them.

import { isTodays } from "./challenge.js";
import { hasBegun, readRecord } from "./record.js";
import { Slot } from "./storage.js";

export const MOST_GAMES = 10;

export class Shelf {
  #slot = new Slot(":earlier");
  #games = [];

  /** Their records, latest first. */
  get games() {
    if (this.#slot.changedElsewhere) {
      this.#games = [this.#slot.load()].flat().map(readRecord).filter(Boolean);
    }
    return this.#games;
  }

  /** Takes one game off the shelf, if it is there, and puts the one that it replaces on. */
  swap(taken, replaced) {
    const others = this.games.filter((game) => game.first.state !== taken.first.state);
    if (replaced && hasBegun(replaced)) others.unshift({ ...replaced, exchange: null });
    // Were today's challenge dropped, it could be played again on dice that have been seen.
    this.#games = others.filter((game, index) => index < MOST_GAMES || isTodays(game));
    this.#slot.save(this.#games);
  }
}
