import { html, useLayoutEffect, useRef, useState } from "../../vendor/preact-htm.js";
import { Button } from "./controls.js";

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

/** Gives a question to draw, and a function that asks one and resolves to the answer. */
export function useConfirm() {
  const [asked, setAsked] = useState(null);
  const confirm = (heading, text, yes) =>
    new Promise((resolve) => setAsked({ heading, text, yes, resolve }));
  const answer = (isYes) => () => {
    setAsked(null);
    asked.resolve(isYes);
  };
  const question =
    asked &&
    html`<${Dialog} id="question" heading=${asked.heading} close=${answer(false)}>
      <p>${asked.text}</p>
      <div class="buttons">
        <button onClick=${answer(false)}>Cancel</button>
        <${Button} class="primary" onPress=${answer(true)}>${asked.yes}<//>
      </div>
    <//>`;
  return [question, confirm];
}
