// What this browser remembers. Storage may be blocked or full: play then goes on, with a warning.

const PREFIX = `farkle:${new URL(".", document.baseURI).pathname}`;

const unsaved = new Set();
/** It is told of each `change` in whether anything is unsaved. */
export const saving = new EventTarget();
export const hasUnsaved = () => unsaved.size > 0;

/** One stored value, which other tabs may change. */
export class Slot {
  #key;
  #seen = null;

  constructor(name) {
    this.#key = PREFIX + name;
  }

  load() {
    this.#seen = this.#text();
    try {
      return JSON.parse(this.#seen);
    } catch {
      return null;
    }
  }

  /** Gives whether it was saved. While it does not fit, `makeRoom` is asked to free some space. */
  save(value, makeRoom = () => false) {
    const text = JSON.stringify(value);
    let isSaved = this.#write(text);
    while (!isSaved && makeRoom()) isSaved = this.#write(text);
    const hadUnsaved = hasUnsaved();
    unsaved[isSaved ? "delete" : "add"](this.#key);
    if (hasUnsaved() !== hadUnsaved) saving.dispatchEvent(new Event("change"));
    return isSaved;
  }

  #write(text) {
    try {
      localStorage.setItem(this.#key, text);
      this.#seen = text;
      return true;
    } catch {
      return false;
    }
  }

  /** False if storage is blocked. To drop something would then gain nothing. */
  get isInUse() {
    return this.#text() !== null;
  }

  get changedElsewhere() {
    return this.#text() !== this.#seen;
  }

  #text() {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }
}
