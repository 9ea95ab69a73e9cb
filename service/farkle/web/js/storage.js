// What this browser remembers. Storage may be blocked or full: play then goes on without it.

const PREFIX = `farkle:${new URL(".", document.baseURI).pathname}`;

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

  save(value) {
    const text = JSON.stringify(value);
    try {
      localStorage.setItem(this.#key, text);
      this.#seen = text;
    } catch {
      // Only a reload is affected.
    }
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
