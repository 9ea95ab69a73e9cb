// An input for any rule that the service has, described in the contract's own words.

import { html } from "../../vendor/preact-htm.js";
import { plainWords, title } from "../text.js";
import { Fault, NumberInput, faultOf } from "./controls.js";
import { FACES, Faces } from "./die.js";

/** `set` is given its value as typed. */
export function RuleField({ name, schema, value, isChanged, isIdle, fault, set }) {
  const id = `rule-${name}`;
  const Input = schema.minItems === FACES.length ? PerFace : (INPUTS[schema.type] ?? SomeFaces);
  return html`<div class="rule ${isChanged ? "changed" : ""}">
    <${Input} label=${title(name)} attributes=${faultOf(id, fault)} ...${{ value, set }} />
    <p class="quiet">${plainWords(schema.description)}</p>
    ${isIdle && html`<p class="idle-rule">This has no effect beside the other rules.</p>`}
    <${Fault} id=${id}>${fault}<//>
  </div>`;
}

const checkbox = (isOn, set, attributes) =>
  html`<input
    type="checkbox"
    checked=${isOn}
    onChange=${({ target }) => set(target.checked)}
    ...${attributes}
  />`;

const INPUTS = {
  integer: ({ label, value, set, attributes }) =>
    html`<label>${label}<${NumberInput} value=${value} onText=${set} ...${attributes} /></label>`,
  boolean: ({ label, value, set, attributes }) =>
    html`<label>${label}${checkbox(value === true, set, attributes)}</label>`,
};

const byFace = (label, attributes, input) =>
  html`<div class="per-face">
    ${FACES.map((face, index) => {
      const own = { ...attributes, "aria-label": `${label}, face ${face}` };
      return html`<div><${Faces} faces=${[face]} />${input(face, index, own)}</div>`;
    })}
  </div>`;

/** Beside its name is one input that fills all six. */
function PerFace({ label, value, set, attributes }) {
  const points = FACES.map((_, index) => value[index] ?? "");
  const isEven = points.every((each) => String(each) === String(points[0]));
  const setOne = (index) => (text) => set(points.map((old, i) => (i === index ? text : old)));
  return html`<label>
      ${label}
      <${NumberInput}
        aria-label="${label}, all faces"
        placeholder="All faces"
        value=${isEven ? points[0] : ""}
        onText=${(text) => set(FACES.map(() => text))}
      />
    </label>
    ${byFace(
      label,
      attributes,
      (_, index, own) =>
        html`<${NumberInput} value=${points[index]} onText=${setOne(index)} ...${own} />`,
    )}`;
}

function SomeFaces({ label, value, set, attributes }) {
  const has = (face) => [value].flat().includes(face);
  return html`<fieldset>
    <legend>${label}</legend>
    ${byFace(label, attributes, (face, _, own) =>
      checkbox(has(face), (isOn) => set(FACES.filter((f) => (f === face ? isOn : has(f)))), own),
    )}
  </fieldset>`;
}
