// Inputs for whatever rules the service has, described in the contract's own words.

import { FACES, diePicture } from "./die.js";
import { $, html } from "./dom.js";
import { title } from "./format.js";

/** Draws a preset's rules, and returns a function that reads those that were changed. */
export function drawRuleFields(rules, schemas) {
  const fields = Object.entries(rules).map(([name, value]) => ({
    name,
    value,
    ...field(title(name), value, html("p", { class: "quiet" }, schemas[name].description)),
  }));
  $("rule-fields").replaceChildren(...fields.map(({ node }) => node));
  return () =>
    Object.fromEntries(
      fields
        .filter(({ value, read }) => JSON.stringify(read()) !== JSON.stringify(value))
        .map(({ name, read }) => [name, read()]),
    );
}

function field(label, value, about) {
  if (Array.isArray(value)) {
    const inputs = FACES.map((face, i) =>
      numberInput(value[i], { "aria-label": `${label}, face ${face}` }),
    );
    const cells = inputs.map((input, i) => html("span", {}, diePicture(FACES[i]), input));
    const row = html("div", { class: "per-face" }, ...cells);
    return {
      node: html("fieldset", {}, html("legend", {}, label), about, row),
      read: () => inputs.map(readNumber),
    };
  }
  const isFlag = typeof value === "boolean";
  const input = isFlag
    ? Object.assign(html("input", { type: "checkbox" }), { checked: value })
    : numberInput(value);
  return {
    node: html("div", {}, html("label", {}, label, input), about),
    read: () => (isFlag ? input.checked : readNumber(input)),
  };
}

const numberInput = (value, attributes) =>
  html("input", { value, inputmode: "numeric", ...attributes });

/** Anything but digits is sent as it was typed, for the service to explain. */
const readNumber = ({ value }) => (/^\s*\d{1,15}\s*$/.test(value) ? Number(value) : value);
