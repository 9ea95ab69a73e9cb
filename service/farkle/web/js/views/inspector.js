// The player's last request, as curl, and its reply.

import { html } from "../../vendor/preact-htm.js";
import { urlOf } from "../api.js";
import { CopyButton } from "./controls.js";

/** Nothing is special to a POSIX shell inside single quotes, but the quote itself. */
const quoted = (text) => `'${text.replaceAll("'", `'\\''`)}'`;

const asCurl = ({ path, body }) =>
  [
    `curl ${quoted(urlOf(path))}`,
    "-H 'Content-Type: application/json'",
    `-d ${quoted(JSON.stringify(stateLast(body)))}`,
  ].join(" \\\n  ");

/** The state is long and opaque. */
const stateLast = ({ state, ...rest }) => ({ ...rest, state });

/** Indented, but with each list of numbers on one line. Strings hold no raw line breaks. */
const pretty = (value) =>
  JSON.stringify(value, null, 2).replace(/\[\n[\d\s,-]+\]/g, (list) =>
    JSON.stringify(JSON.parse(list)),
  );

export function Inspector({ exchange }) {
  const curl = exchange ? asCurl(exchange) : "";
  return html`<section class="card inspector" aria-labelledby="inspector-title">
    <div class="card-head">
      <h2 id="inspector-title">Build your own</h2>
      <${CopyButton} text=${curl} why=${!curl}>Copy as curl<//>
    </div>
    <p class="quiet">
      This page knows no rule of the game. All that it shows comes from replies like this one.${" "}
      <a href="docs">Every route</a> is there for you too.
    </p>
    <div class="exchange">
      <div>
        <h3 id="request-title">Your last request</h3>
        <pre id="request" tabindex="0" role="region" aria-labelledby="request-title">
${curl || "Make a move to see it."}</pre>
      </div>
      <div>
        <h3 id="reply-title">Reply ${exchange?.status}</h3>
        <pre id="reply" tabindex="0" role="region" aria-labelledby="reply-title">
${exchange && pretty(stateLast(exchange.reply))}</pre>
      </div>
    </div>
  </section>`;
}
