// One player's dice: a name or any weights for each, and what a turn is then worth.

import { html, useLayoutEffect, useRef, useState } from "../../vendor/preact-htm.js";
import { useOdds } from "../asking.js";
import { CUSTOM, FAIR, letterOf, nameOf, readLoadout } from "../loadouts.js";
import { JOKER, faceList, number, signed } from "../text.js";
import { Fault, NumberInput, faultOf } from "./controls.js";
import { FACES, Faces } from "./die.js";
import { DiePicker } from "./named-dice.js";

const MOST_DICE = 6;

/** `typed` has each die with its weights as typed, and `load` is given them anew. */
export function LoadoutFields({ id, typed = [], count, named, rules, fault, load }) {
  const [isOpen, setOpen] = useState(false);
  const [editsWeights, setEditsWeights] = useState(false);
  const loadout = readLoadout(typed);
  // A loaded die past the rules' count stays in view, so that it can be made fair again.
  // Neither it nor the weights may vanish while a number that is half typed makes a die look fair.
  const seen = useRef({ loaded: 0, custom: false }).current;
  seen.loaded = Math.max(seen.loaded, loadout?.length ?? typed.length);
  seen.custom ||= typed.some((die) => nameOf(die) === CUSTOM);
  const length = Math.min(MOST_DICE, Math.max(count, seen.loaded));
  const dice = Array.from({ length }, (_, index) => typed[index] ?? FAIR);
  const setDie = (index, die) => load(dice.map((other, i) => (i === index ? die : other)));
  const showsWeights = editsWeights || seen.custom;
  const box = useRef();
  useLayoutEffect(
    () => void (editsWeights && box.current.querySelector("input").focus()),
    [editsWeights],
  );

  const fields = (die, index) =>
    html`<div class="die-fields">
      <${DiePicker}
        label="Die ${letterOf(index)}"
        name=${nameOf(die)}
        named=${named}
        pick=${(picked) => setDie(index, picked ?? FAIR)}
        attributes=${faultOf(id, fault)}
      />
      ${showsWeights && html`<${Weights} letter=${letterOf(index)} die=${die} set=${(die) => setDie(index, die)} />`}
    </div>`;

  return html`<details class="loadout" ontoggle=${({ target }) => setOpen(target.open)}>
    <summary>${loadout?.length === 0 ? "Fair dice" : "Loaded dice"}</summary>
    ${isOpen && rules && html`<${TurnWorth} ...${{ rules, loadout }} />`}
    <${Fault} id=${id}>${fault}<//>
    <div class="loadout-dice ${showsWeights ? "weighed" : ""}" ref=${box}>${dice.map(fields)}</div>
    ${
      showsWeights
        ? html`<p class="quiet">A face comes up in proportion to its weight.</p>`
        : html`<button type="button" onClick=${() => setEditsWeights(true)}>
            Edit the weights
          </button>`
    }
  </details>`;
}

function Weights({ letter, die: { weights, joker }, set }) {
  const withWeight = (face, text) =>
    face === JOKER
      ? { weights, joker: text }
      : { weights: weights.map((old, index) => (FACES[index] === face ? text : old)), joker };
  return html`<div class="per-face">
    ${[...FACES, JOKER].map(
      (face, index) =>
        html`<div>
          <${Faces} faces=${[face]} />
          <${NumberInput}
            aria-label="Die ${letter}, weight of ${faceList([face])}"
            value=${weights[index] ?? joker}
            onText=${(text) => set(withWeight(face, text))}
          />
        </div>`,
    )}
  </div>`;
}

function TurnWorth({ rules, loadout }) {
  const fair = useOdds({ rules });
  const own = useOdds(loadout && { rules, loadout });
  let text = (own.error ?? fair.error)?.message ?? "Working out a turn’s worth…";
  if (!loadout) text = "Enter each weight as a whole number.";
  if (own.answer && fair.answer) {
    const points = own.answer.expected_points;
    const gain = signed(points - fair.answer.expected_points, number);
    text = `A turn is worth ${number(points)} points on average${loadout.length ? `, ${gain} beside fair dice` : ""}.`;
  }
  return html`<p class="turn-worth" role="status">${text}</p>`;
}
