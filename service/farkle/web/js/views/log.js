import { html, useLayoutEffect, useRef } from "../../vendor/preact-htm.js";
import { lineFor } from "../story.js";

const MOST_LINES = 400;

export function Log({ game, events, playback }) {
  const box = useRef();
  useLayoutEffect(() => void (box.current.scrollTop = box.current.scrollHeight), [events.length]);
  const lines = events.map((event, index) => [index, lineFor(event, game)]);
  return html`<section class="card log" aria-labelledby="story-title">
    <div class="card-head">
      <h2 id="story-title">Play by play</h2>
      <label class="inline">
        <input
          type="checkbox"
          checked=${playback.isQuick}
          onChange=${({ target }) => (playback.isQuick = target.checked)}
        />
        Quick pace
      </label>
    </div>
    <div id="story" class="story" role="log" tabindex="0" aria-labelledby="story-title" ref=${box}>
      ${lines.slice(-MOST_LINES).map(([index, line]) => line && html`<p key=${index}>${line}</p>`)}
    </div>
  </section>`;
}
