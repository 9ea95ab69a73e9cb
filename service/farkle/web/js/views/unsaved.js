// @ts-check
// The warning that something could not be saved in this browser.

import { html, useEffect, useState } from "../../vendor/preact-htm.js";
import { hasUnsaved, saving } from "../storage.js";

const WARNING =
  "Your latest changes could not be saved, as this browser’s storage is full or blocked. " +
  "You can play on, but a reload would lose them.";

export function UnsavedWarning() {
  const [isShown, show] = useState(hasUnsaved);
  useEffect(() => {
    const follow = () => show(hasUnsaved());
    follow();
    saving.addEventListener("change", follow);
    return () => saving.removeEventListener("change", follow);
  }, []);
  return html`<p id="unsaved" class="error" role="alert">${isShown && WARNING}</p>`;
}
