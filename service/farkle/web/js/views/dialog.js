import { html, useLayoutEffect, useRef } from "../../vendor/preact-htm.js";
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

export const Question = ({ heading, text, yes, answer }) =>
  html`<${Dialog} id="question" heading=${heading} close=${() => answer(false)}>
    <p>${text}</p>
    <div class="buttons">
      <button onClick=${() => answer(false)}>Cancel</button>
      <${Button} class="primary" onPress=${() => answer(true)}>${yes}<//>
    </div>
  <//>`;
