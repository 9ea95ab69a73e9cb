// Buttons and fields that every part of the page shares.

import { html, useLayoutEffect, useRef, useState } from "../../vendor/preact-htm.js";
import { redoing, undoing } from "../changes.js";
import { canUndo } from "../record.js";
import { focusAround } from "./focus.js";

/**
 * With a reason `why` not, it does nothing, but can still be focused so that the reason is read.
 * The second tap of a double tap does nothing either, as it would land on whatever came next,
 * unless this button `repeats` and had a first tap itself.
 */
export function Button({ why, repeats, onPress, children, ...attributes }) {
  const wasPressed = useRef(false);
  const onClick = (event) => {
    if (why || (event.detail > 1 && !(repeats && wasPressed.current))) return;
    wasPressed.current = true;
    onPress(event);
  };
  return html`<button
    type="button"
    aria-disabled=${String(Boolean(why))}
    ...${{ onClick, ...attributes }}
  >
    ${children}
  </button>`;
}

export function UndoButton({ session }) {
  const why = !canUndo(session.record) || !session.accepts(undoing());
  return html`<${Button} repeats why=${why} onPress=${() => session.submit(undoing())}>Undo<//>`;
}

export function RedoButton({ session }) {
  if (!session.record.undone.length) return null;
  const redo = () => session.submit(redoing());
  return html`<${Button} repeats why=${!session.accepts(redoing())} onPress=${redo}>Redo<//>`;
}

export const Figures = ({ figures }) =>
  html`<dl class="figures">
    ${Object.entries(figures).map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;

export const Fault = ({ id, children }) =>
  html`<p id="${id}-fault" class="error" role="alert">${children}</p>`;

/** The attributes that tie an input to its `Fault`. */
export const faultOf = (id, fault) => ({
  "aria-invalid": String(Boolean(fault)),
  "aria-describedby": `${id}-fault`,
});

export function Field({ id, label, fault, onText, ...attributes }) {
  const onInput = ({ target }) => onText(target.value);
  return html`<div class="field">
    <label for=${id}>${label}</label>
    <input id=${id} autocomplete="off" ...${{ onInput, ...faultOf(id, fault), ...attributes }} />
    <${Fault} id=${id}>${fault}<//>
  </div>`;
}

export const NumberInput = ({ onText, ...attributes }) =>
  html`<input
    inputmode="numeric"
    autocomplete="off"
    onInput=${({ target }) => onText(target.value)}
    ...${attributes}
  />`;

export const submits = (handler) => (event) => {
  event.preventDefault();
  handler();
};

/** For an answer from `asking.js` that did not come. */
export function Failure({ what, retry }) {
  const again = ({ target }) => {
    focusAround(target);
    retry();
  };
  return html`<p class="failure" role="alert">
    ${what} could not be loaded. <button type="button" onClick=${again}>Try again</button>
  </p>`;
}

export function CopyButton({ text, why, children }) {
  const [last, setLast] = useState({});
  const copy = async () => {
    // Browsers withhold the clipboard from pages on plain HTTP.
    const isCopied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    setLast({ text, isCopied });
  };
  const wasPressed = last.text === text && Boolean(text);
  const box = useRef();
  useLayoutEffect(() => box.current?.select(), [last]);
  return html`<span class="copy">
    <${Button} why=${why} onPress=${copy}>${children}<//>
    <span class="quiet" role="status">${wasPressed && last.isCopied && "Copied."}</span>
    ${
      wasPressed &&
      !last.isCopied &&
      html`<textarea readonly aria-label="Copy it from here" ref=${box} value=${text} />`
    }
  </span>`;
}
