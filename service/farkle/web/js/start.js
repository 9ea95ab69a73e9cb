// @ts-check
// Loads the playground, or says why it cannot. A browser that is too old to run even this file
// shows the note as index.html has it.

const note = /** @type {HTMLElement} */ (document.getElementById("loading"));

// These came last, of all that the scripts and the style sheets use.
const isRecentEnough =
  "timeout" in AbortSignal &&
  CSS.supports("selector(:has(a))") &&
  CSS.supports("color", "color-mix(in srgb, red, blue)");

/** @param {string} reason */
function explain(reason) {
  note.setAttribute("role", "alert");
  note.children[0].textContent = reason;
}

if (isRecentEnough) {
  import("./main.js").then(
    () => note.remove(),
    () => explain("Part of the page did not load. Reload to try again."),
  );
} else {
  explain("This browser is too old for the playground.");
}
