// Inputs for whatever rules the service has, described in the contract's own words.

import { html } from "../../vendor/preact-htm.js";
import { plainWords, title } from "../text.js";
import { Fault, faultOf } from "./controls.js";
import { FACES, Faces } from "./die.js";
import { isPerFace } from "./rules.js";

/** `edit` is given a rule's name and its value as typed. */
export const RuleFields = ({ schemas, values, edits, faults, edit }) =>
  Object.entries(schemas).map(([name, schema]) => {
    const [id, fault] = [`rule-${name}`, faults[`/rules/${name}`]];
    const input = { label: title(name), attributes: faultOf(id, fault), set: (v) => edit(name, v) };
    const Input = isPerFace(schema) ? PerFace : (INPUTS[schema.type] ?? SomeFaces);
    return html`<div key=${name} class="rule ${name in edits ? "changed" : ""}">
      <${Input} value=${edits[name] ?? values[name]} ...${input} />
      <p class="quiet">${plainWords(schema.description)}</p>
      <${Fault} id=${id}>${fault}<//>
    </div>`;
  });

const numberInput = (value, set, attributes) =>
  html`<input
    inputmode="numeric"
    autocomplete="off"
    value=${value}
    onInput=${({ target }) => set(target.value)}
    ...${attributes}
  />`;

const checkbox = (isOn, set, attributes) =>
  html`<input
    type="checkbox"
    checked=${isOn}
    onChange=${({ target }) => set(target.checked)}
    ...${attributes}
  />`;

const INPUTS = {
  integer: ({ label, value, set, attributes }) =>
    html`<label>${label}${numberInput(value, set, attributes)}</label>`,
  boolean: ({ label, value, set, attributes }) =>
    html`<label>${label}${checkbox(value === true, set, attributes)}</label>`,
};

const byFace = (label, attributes, input) =>
  html`<fieldset>
    <legend>${label}</legend>
    <div class="per-face">
      ${FACES.map((face, index) => {
        const own = { ...attributes, "aria-label": `${label}, face ${face}` };
        return html`<div><${Faces} faces=${[face]} />${input(face, index, own)}</div>`;
      })}
    </div>
  </fieldset>`;

function PerFace({ label, value, set, attributes }) {
  const points = FACES.map((_, index) => value[index] ?? "");
  return byFace(label, attributes, (_, index, own) =>
    numberInput(points[index], (text) => set(points.map((p, i) => (i === index ? text : p))), own),
  );
}

function SomeFaces({ label, value, set, attributes }) {
  const has = (face) => [value].flat().includes(face);
  return byFace(label, attributes, (face, _, own) =>
    checkbox(has(face), (isOn) => set(FACES.filter((f) => (f === face ? isOn : has(f)))), own),
  );
}
