// Keeping the keyboard's place while the page is redrawn.

// Where a player most likely wants to go next, in that order. None of them plays a move, so a key
// that is pressed once too often does no harm.
const RESTING_PLACES = ["#result-title", "#dice button:not(.idle)", "#skip", "#table", "#total"];

export function restFocus() {
  const place = RESTING_PLACES.map((selector) => document.querySelector(selector)).find(Boolean);
  place?.focus({ preventScroll: true });
  if (place?.closest("#table")) showTheMoves();
  (place?.closest("#table, #result") ?? place)?.scrollIntoView({ block: "nearest" });
}

export const showTheMoves = () =>
  document.querySelector(".moves")?.scrollIntoView({ block: "nearest" });

/** Whenever what had the focus leaves the page, the focus moves to a resting place. */
export function catchLostFocus() {
  let focused = null;
  addEventListener("focusin", ({ target }) => (focused = target));
  new MutationObserver(() => {
    if (focused && !focused.isConnected && document.activeElement === document.body) restFocus();
  }).observe(document.body, { childList: true, subtree: true });
}
