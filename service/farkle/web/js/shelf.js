// The games that another one replaced, so that the player can go back to them.

import { isTodays } from "./challenge.js";
import { hasBegun, isOver, readRecord } from "./record.js";
import { Slot } from "./storage.js";

// Browsers give a site some five million characters, which the game under way and other apps share.
export const MOST_CHARACTERS = 2_000_000;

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

  /** Gives the unfinished games that had to go to make room for it. */
  put(record) {
    if (!hasBegun(record)) return [];
    const games = [{ ...record, exchange: null }, ...this.#without(record)];
    const sizeOf = (game) => JSON.stringify(game).length;
    let size = games.reduce((sum, game) => sum + sizeOf(game), 0);
    const dropped = [];
    for (const game of inOrderOfLoss(games.slice(1))) {
      if (size <= MOST_CHARACTERS) break;
      size -= sizeOf(game);
      dropped.push(game);
    }
    this.#keep(games.filter((game) => !dropped.includes(game)));
    return dropped.filter((game) => !isOver(game));
  }

  remove(record) {
    this.#keep(this.#without(record));
  }

  /** For when the browser's storage is full. Gives whether there was a finished game to drop. */
  makeRoom() {
    const [oldest] = inOrderOfLoss(this.games).filter(isOver);
    if (!oldest || !this.#slot.isInUse) return false;
    this.remove(oldest);
    return true;
  }

  #without({ first }) {
    return this.games.filter((game) => game.first.state !== first.state);
  }

  /** `makeRoom` saves again with one game fewer, so this goes on until it fits or none can go. */
  #keep(games) {
    this.#games = games;
    if (!this.#slot.save(games)) this.makeRoom();
  }
}

/**
 * Finished games first, and the oldest first. Were today's challenge dropped, it could be played
 * again on dice that have been seen.
 */
function inOrderOfLoss(games) {
  const oldestFirst = games.filter((game) => !isTodays(game)).reverse();
  return [...oldestFirst.filter(isOver), ...oldestFirst.filter((game) => !isOver(game))];
}
