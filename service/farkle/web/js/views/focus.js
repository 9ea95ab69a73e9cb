// Keeping the keyboard's place while the page is redrawn.

// Where a player most likely wants to go next, in that order. None of them plays a move, so a key
// that is pressed once too often does no harm.
const RESTING_PLACES = ["#result-title", "#dice button:not(.idle)", "#skip", "#table", "#total"];
const PARTS = ".card, dialog, main";

export function restFocus() {
  const place = RESTING_PLACES.map((selector) => document.querySelector(selector)).find(Boolean);
  place?.focus({ preventScroll: true });
  if (place?.closest("#table")) showTheMoves();
  (place?.closest("#table, #result") ?? place)?.scrollIntoView({ block: "nearest" });
}

export const showTheMoves = () =>
  document.querySelector(".moves")?.scrollIntoView({ block: "nearest" });

/** For a button that is about to go: the focus stays in its part of the page. */
export function focusAround(element) {
  const part = element.closest(PARTS);
  part.tabIndex = -1;
  part.focus({ preventScroll: true });
}

/** Whenever what had the focus leaves the page, the focus moves to a resting place. */
export function catchLostFocus() {
  let focused = document.activeElement;
  addEventListener("focusin", ({ target }) => (focused = target));
  new MutationObserver(() => {
    const isLost = () => document.activeElement === document.body;
    if (focused.isConnected || !isLost()) return;
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    if (!dialog) restFocus();
    const page = dialog ?? document.querySelector("main");
    if (page && isLost()) focusAround(page);
  }).observe(document.body, { childList: true, subtree: true });
}
