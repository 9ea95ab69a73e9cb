// Roll and Bank, the taking of an offer, and the entry of real dice.

import { html } from "../../vendor/preact-htm.js";
import { diceCount, number, words } from "../text.js";
import { Button, Fault, submits } from "./controls.js";
import { FACES, pips } from "./die.js";

export function Moves({ game, choice, isWatching, isBusy, input, change, play, skip }) {
  const { offer } = game.turn;
  const isChoosing = game.phase === "choose";
  const dice = game.dice_source === "manual" ? typedFaces(input.typed) : undefined;
  const unchosen = isChoosing && !choice ? "Select dice that score." : "";

  const rolling = (label, count, action) => ({
    label,
    why: unchosen || (dice ? whyNotEntered(dice, count) : ""),
    onPress: () => play({ type: "roll", ...action, dice }),
  });
  const count = isChoosing ? choice?.dice_left : game.rules.dice_count;
  let first = rolling(count ? `Roll ${diceCount(count)}` : "Roll", count, { keep: choice?.keep });
  let second = {
    label: choice ? `Bank ${number(choice.turn_points)}${choice.wins ? " and win" : ""}` : "Bank",
    why: unchosen || whyNoBank(game, choice),
    onPress: () => play({ type: "bank", keep: choice.keep }),
  };
  if (offer) second = rolling(`Take ${number(offer.points)}`, offer.dice_left, { piggyback: true });
  if (isWatching) {
    first = { label: "Skip ahead", why: "", onPress: skip };
    second = { label: "Bank", why: "The computer is playing." };
  }

  const move = (id, style, { label, why, onPress }) =>
    html`<div>
      <${Button}
        id=${id}
        class=${style}
        why=${why}
        aria-describedby="${id}-why"
        onPress=${() => isBusy || onPress()}
      >
        ${label}
      <//>
      <p id="${id}-why" class="why">${why}</p>
    </div>`;
  const enter = () => isBusy || [first, offer && second].find((m) => m && !m.why)?.onPress();
  return html`<section class="controls" aria-label="Your move">
    ${dice && html`<${ThrowEntry} typed=${input.typed} ...${{ change, enter }} />`}
    <div class="moves">${move("roll", "primary", first)}${move("bank", "gold", second)}</div>
    <${Fault} id="move">${input.refusal}<//>
  </section>`;
}

function ThrowEntry({ typed, change, enter }) {
  const add = (face) => () => change({ typed: `${typed}${face} ` });
  return html`<form class="throw-entry" onSubmit=${submits(enter)}>
    <label>
      Faces thrown
      <input
        inputmode="numeric"
        autocomplete="off"
        placeholder="Tap or type"
        value=${typed}
        onInput=${({ target }) => change({ typed: target.value })}
      />
    </label>
    <div class="pad" role="group" aria-label="Add a face">
      ${FACES.map(
        (face) =>
          html`<button type="button" class="die" aria-label="Add a ${face}" onClick=${add(face)}>
            ${pips(face)}
          </button>`,
      )}
      <button type="button" onClick=${() => change({ typed: "" })}>Clear</button>
    </div>
  </form>`;
}

const typedFaces = (text) => [...text.normalize("NFKC").replace(/[\s,.-]/g, "")].map(Number);

function whyNotEntered(faces, count) {
  if (!faces.every((face) => FACES.includes(face))) return "Enter only the faces 1 to 6.";
  return faces.length === count ? "" : `Enter the ${diceCount(count)} that you threw.`;
}

function whyNoBank(game, choice) {
  if (!choice) return "Roll first.";
  if (choice.can_bank) return "";
  const reasons = {
    below_minimum: `You need ${number(game.turn.min_bank)} to bank.`,
    must_roll: "Hot dice must be rolled.",
  };
  return reasons[choice.bank_refusal] ?? words(choice.bank_refusal);
}
