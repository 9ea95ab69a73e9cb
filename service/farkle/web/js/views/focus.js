// Keeping the keyboard's place while the page is redrawn.

import { useLayoutEffect, useRef } from "../../vendor/preact-htm.js";

// Where a player most likely wants to go next, in that order.
const RESTING_PLACES = ["#play-again", "#dice button:not(.idle)", "#total", "#roll"];

export function restFocus() {
  const places = RESTING_PLACES.map((selector) => document.querySelector(selector));
  places.find(Boolean)?.focus({ preventScroll: true });
}

/** A ref for an element that takes the focus when it appears. */
export function useFocusOn() {
  const ref = useRef();
  useLayoutEffect(() => ref.current.focus(), []);
  return ref;
}

/** Whenever what had the focus leaves the page, the focus moves to a resting place. */
export function catchLostFocus() {
  let focused = null;
  addEventListener("focusin", ({ target }) => (focused = target));
  new MutationObserver(() => {
    if (focused && !focused.isConnected && document.activeElement === document.body) restFocus();
  }).observe(document.body, { childList: true, subtree: true });
}
