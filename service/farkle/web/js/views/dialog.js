import { html, useLayoutEffect, useRef, useState } from "../../vendor/preact-htm.js";
import { NOT_A_NUMBER, number, readWhole } from "../text.js";
import { Button, Field, submits } from "./controls.js";

/** Open for as long as it is drawn. Closing it hands the focus back to what opened it. */
export function Dialog({ id, heading, close, children }) {
  const ref = useRef();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog.showModal();
    dialog.scrollTop = 0; // Its first button may be at the bottom.
    return () => dialog.close();
  }, []);
  const onCancel = (event) => {
    event.preventDefault();
    close();
  };
  return html`<dialog id=${id} ref=${ref} aria-labelledby="${id}-title" oncancel=${onCancel}>
    <h2 id="${id}-title">${heading}</h2>
    ${children}
  </dialog>`;
}

/**
 * With a `total`, the answer is the number that is entered for it. The focus then starts on the
 * words, so that a second Enter does not agree to what is suggested.
 */
export function Question({ heading, text, yes, total, answer }) {
  const [typed, setTyped] = useState(Number.isInteger(total?.value) ? number(total.value) : "");
  const [fault, setFault] = useState(total?.fault);
  const agree = () => {
    const given = total ? readWhole(typed) : true;
    if (given === null) setFault(NOT_A_NUMBER);
    else answer(given);
  };
  const onText = (text) => {
    setTyped(text);
    setFault("");
  };
  return html`<${Dialog} id="question" heading=${heading} close=${() => answer(false)}>
    <p ...${total && !total.fault && { tabindex: -1, autofocus: true }}>${text}</p>
    ${
      total &&
      html`<form onSubmit=${submits(agree)}>
        <${Field}
          id="answer"
          inputmode="numeric"
          label=${total.label}
          value=${typed}
          onFocus=${({ target }) => target.select()}
          ...${{ fault, onText }}
        />
      </form>`
    }
    <div class="buttons">
      <${Button} onPress=${() => answer(false)}>Cancel<//>
      <${Button} class="primary" onPress=${agree}>${yes}<//>
    </div>
  <//>`;
}
