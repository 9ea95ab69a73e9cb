// Entering the faces that real dice show.

import { html } from "../../vendor/preact-htm.js";
import { marksOf } from "../loadouts.js";
import { JOKER, diceCount, faceList } from "../text.js";
import { submits } from "./controls.js";
import { Die, FACES } from "./die.js";
import { DiceKey } from "./named-dice.js";

export function ThrowEntry({ record, game, selection, typed, isBusy, change, enter }) {
  const { loadout } = game.players[game.current];
  const marks = marksOf(record, game.current, loadout && handToThrow(loadout, game, selection));
  const order = marks.map(({ letter }) => letter).join(" ");
  // The key always has every die, so that nothing below it moves when the keep changes.
  const everyMark = marksOf(record, game.current, loadout && [...loadout.keys()]);
  return html`<form class="throw-entry" onSubmit=${submits(enter)}>
    <label>
      Faces thrown${order && `, in the order ${order}`}
      <input
        id="faces"
        inputmode="numeric"
        autocomplete="off"
        placeholder="Tap or type"
        readonly=${isBusy}
        value=${typed}
        onInput=${({ target }) => change({ typed: target.value })}
      />
    </label>
    ${loadout && html`<${DiceKey} marks=${everyMark} toThrow=${order} />`}
    <div class="pad" role="group" aria-label="Add a face">
      ${facesOf(game).map(
        (face) =>
          html`<${Die}
            as="button"
            type="button"
            face=${face}
            aria-label="Add a ${faceList([face])}"
            aria-disabled=${String(isBusy)}
            onClick=${() => change({ typed: `${typed}${face === JOKER ? "J" : face} ` })}
          />`,
      )}
      <button type="button" onClick=${() => change({ typed: "" })}>Clear</button>
    </div>
  </form>`;
}

/** Null until the dice that are picked make a choice, which says whether they all come back. */
export function handToThrow(loadout, { phase, turn }, { positions, choice }) {
  if (phase !== "choose" || choice?.hot_dice) return [...loadout.keys()];
  return choice ? turn.hand.filter((_, position) => !positions.includes(position)) : null;
}

function facesOf({ players, current }) {
  const hasJoker = players[current].loadout?.some(({ joker }) => joker);
  return hasJoker ? [...FACES, JOKER] : FACES;
}

export const typedFaces = (text) =>
  [
    ...text
      .normalize("NFKC")
      .replace(/[\s,.-]/g, "")
      .replace(/j/gi, JOKER),
  ].map(Number);

export function whyNotEntered(game, faces, count) {
  const known = facesOf(game);
  if (!faces.every((face) => known.includes(face))) {
    return `Enter only the faces 1 to 6${known.includes(JOKER) ? ", and J for a joker" : ""}.`;
  }
  return faces.length === count ? "" : `Enter the ${diceCount(count)} that you threw.`;
}
