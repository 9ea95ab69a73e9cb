// @ts-check
// Showing and picking the dice that have names.

/** @import { Die, NamedDie } from "../types.js" */

import { html } from "../../vendor/preact-htm.js";
import { CUSTOM, FAIR_NAME } from "../loadouts.js";
import { percent } from "../text.js";

// A face with this chance fills the height. Few are likelier, and they are drawn no higher.
const FULL_BAR = 0.5;

/**
 * A bar for the chance of each face.
 * @param {{ die: Die }} props
 */
export function Bars({ die: { weights, joker } }) {
  const sum = weights.reduce((total, weight) => total + weight, joker);
  const bars = weights.map((weight, index) => ({ face: String(index + 1), chance: weight / sum }));
  if (joker) bars.push({ face: "joker", chance: joker / sum });
  const label = bars.map(({ face, chance }) => `${face}: ${percent(chance, 0)}`).join(", ");
  return html`<span class="bars" role="img" aria-label=${label} title=${label}>
    ${bars.map(
      ({ face, chance }) =>
        html`<span
          class=${face === "joker" ? "wild" : ""}
          data-face=${face === "joker" ? "★" : face}
          style=${{ "--height": String(Math.min(1, chance / FULL_BAR)) }}
        />`,
    )}
  </span>`;
}

/**
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.name  Of the die that is picked.
 * @param {NamedDie[]} props.named
 * @param {(die: NamedDie | undefined) => void} props.pick  It is given nothing for a fair die.
 * @param {object} [props.attributes]
 */
export function DiePicker({ label, name, named, pick, attributes }) {
  /** @param {{ target: HTMLSelectElement }} event */
  const onChange = ({ target }) => pick(named.find((die) => die.name === target.value));
  return html`<label class="inline">
    ${label}
    <select value=${name} onChange=${onChange} ...${attributes}>
      <option value=${FAIR_NAME}>${FAIR_NAME}</option>
      ${named.map((die) => html`<option value=${die.name}>${die.name}</option>`)}
      ${name === CUSTOM && html`<option value=${CUSTOM} disabled>${CUSTOM}</option>`}
    </select>
  </label>`;
}

/**
 * Which die each letter stands for. Given the letters `toThrow`, the others are struck through.
 * @param {{ marks: { letter: string, name: string }[], toThrow?: string, owner?: string }} props
 */
export const DiceKey = ({ marks, toThrow, owner }) =>
  html`<ol class="dice-key" aria-label="The dice by letter">
    ${owner && html`<li>${owner === "You" ? "Your" : html`<bdi>${owner}</bdi>’s`} dice:</li>`}
    ${marks.map(
      ({ letter, name }) =>
        html`<li class=${toThrow && !toThrow.includes(letter) ? "set-aside" : ""}>
          <b>${letter}</b> ${name}
        </li>`,
    )}
  </ol>`;
