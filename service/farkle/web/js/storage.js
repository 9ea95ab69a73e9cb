// The saved game. Storage may be blocked or full: play then goes on without it.

const KEY = `farkle:${new URL(".", document.baseURI).pathname}`;

export function loadGame() {
  try {
    const saved = JSON.parse(localStorage.getItem(KEY));
    const whole = saved.bots && [saved.earlier, saved.chances, saved.story].every(Array.isArray);
    return whole ? saved : null;
  } catch {
    return null;
  }
}

export function saveGame(saved) {
  try {
    localStorage.setItem(KEY, JSON.stringify(saved));
  } catch {
    // Only a reload is affected.
  }
}
