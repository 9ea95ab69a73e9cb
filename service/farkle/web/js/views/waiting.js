// What is on its way to the service, once it is slow or has failed.

import { html, useLayoutEffect, useRef } from "../../vendor/preact-htm.js";
import { service } from "../api.js";
import { Button } from "./controls.js";

export const Waiting = ({ session }) => session.delay && html`<${Delayed} session=${session} />`;

function Delayed({ session }) {
  const { waiting, delay, record } = session;
  const box = useRef();
  useLayoutEffect(() => {
    // The focus goes to the words, so that a key that was meant for the game presses nothing.
    if (delay.failure) box.current.focus({ preventScroll: true });
    box.current.scrollIntoView({ block: "nearest" });
  }, [delay]);

  const labels = waiting.map(({ label }) => `“${label}”`);
  const canCancel = record && waiting[0]?.kind !== "computers";
  return html`<div id="waiting" class="waiting" role="alert" tabindex="-1" ref=${box}>
    <p>
      <strong>Not played yet: ${labels.join(", then ")}.</strong>${" "}
      ${delay.failure || service.waiting}
    </p>
    <div class="buttons">
      ${canCancel && html`<${Button} onPress=${() => session.cancel()}>Cancel<//>`}
      <${Button} class="primary" onPress=${() => session.send()}>Retry ${labels[0]}<//>
    </div>
  </div>`;
}
