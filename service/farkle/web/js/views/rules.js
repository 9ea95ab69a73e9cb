// The rules of the game in progress, in the contract's own words.

import { html } from "../../vendor/preact-htm.js";
import { asOverrides, linkTo } from "../draft.js";
import { number, plainWords, title } from "../text.js";
import { CopyButton, Failure } from "./controls.js";
import { Dialog } from "./dialog.js";
import { FACES, Faces } from "./die.js";

export const isPerFace = (schema) => schema.minItems === FACES.length;

export function RulesDialog({ rules, catalogue, close }) {
  const { answer, error, retry } = catalogue;
  const overrides = answer && asOverrides(rules, answer.presets);
  let body = html`<p class="quiet">Loading…</p>`;
  if (error) body = html`<${Failure} what="The rules" retry=${retry} />`;
  if (answer) body = html`<${RulesInForce} rules=${rules} schemas=${answer.rules} />`;
  const isChanged = overrides && Object.keys(overrides).length > 1;
  const name = overrides ? `: ${title(overrides.preset)}${isChanged ? ", with changes" : ""}` : "";
  return html`<${Dialog} id="rules" heading="Rules${name}" close=${close}>
    <div class="rules">${body}</div>
    <div class="buttons finish">
      <${CopyButton} text=${overrides ? linkTo(overrides) : ""} why=${!overrides}>Copy a link<//>
      <button class="primary" onClick=${close}>Close</button>
    </div>
  <//>`;
}

function RulesInForce({ rules, schemas }) {
  const inForce = Object.entries(rules).filter(
    ([name, value]) => schemas[name] && [value].flat().some(Boolean),
  );
  const perFace = inForce.filter(([name]) => isPerFace(schemas[name]));
  const others = inForce.filter(([name]) => !isPerFace(schemas[name]));
  return html`
    <table>
      <thead>
        <tr>
          <th scope="col">Points</th>
          ${FACES.map((face) => html`<th scope="col"><${Faces} faces=${[face]} /></th>`)}
        </tr>
      </thead>
      <tbody>
        ${perFace.map(
          ([name, points]) =>
            html`<tr>
              <th scope="row">${title(name)}</th>
              ${points.map((each) => html`<td>${each ? number(each) : "–"}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
    <dl>
      ${others.map(
        ([name, value]) =>
          html`<div>
            <dt>${title(name)}</dt>
            <dd>${value === true ? "Yes" : [value].flat().map(number).join(" ")}</dd>
            <dd class="quiet">${plainWords(schemas[name].description)}</dd>
          </div>`,
      )}
    </dl>
    <p class="quiet">Nothing else scores, and every other rule is off.</p>
  `;
}
