// Roll and Bank, and the taking of an offer.

import { html, useLayoutEffect } from "../../vendor/preact-htm.js";
import { diceCount, number, words } from "../text.js";
import { Button, Fault } from "./controls.js";
import { ThrowEntry, typedFaces, whyNotEntered } from "./throw-entry.js";

export function Moves({ record, game, selection, isWatching, isBusy, taker, input, change, play }) {
  const dice = game.dice_source === "manual" ? typedFaces(input.typed) : undefined;
  let moves = movesIn(game, selection, dice);
  if (isBusy) moves = moves.map((move) => ({ ...move, why: "Waiting for an answer." }));
  if (taker) moves = moves.map((move) => ({ ...move, why: "Take the dice first." }));
  if (isWatching) {
    const why = game.current === record.seat ? "One moment…" : "Not your turn.";
    moves = [{ label: "Roll" }, { label: "Bank" }].map((move) => ({ ...move, why }));
  }
  const [first, second] = moves;

  const button = (id, style, { label, why, warning, action }) =>
    html`<div>
      <${Button}
        id=${id}
        class=${warning ? "danger" : style}
        why=${why}
        aria-describedby="${id}-why"
        onPress=${() => play(label, action)}
      >
        ${label}
      <//>
      <p id="${id}-why" class="why">${why || warning}</p>
    </div>`;
  const enter = () => {
    const [roll, other] = moves.filter(({ why, action }) => !why && action.type === "roll");
    if (other) change({ refusal: `Press “${other.label}”, or “${roll.label}” to start afresh.` });
    else if (roll) play(roll.label, roll.action);
  };
  useLayoutEffect(() => {
    if (input.refusal) document.getElementById("move-fault").scrollIntoView({ block: "nearest" });
  }, [input.refusal]);
  return html`<section class="controls" aria-label="Your move">
    ${dice && html`<${ThrowEntry} typed=${input.typed} ...${{ record, game, selection, isBusy, change, enter }} />`}
    <div class="moves">${button("roll", "primary", first)}${button("bank", "gold", second)}</div>
    <${Fault} id="move">${input.refusal}<//>
  </section>`;
}

/** The two on offer, each with its `action`, and `why` it cannot be played yet. */
function movesIn(game, { positions, choice }, dice) {
  const { offer } = game.turn;
  const rolling = (label, count, action) => ({
    label,
    why: dice ? whyNotEntered(game, dice, count) : "",
    action: { type: "roll", ...action, dice },
  });
  if (game.phase !== "choose") {
    const count = game.rules.dice_count;
    const take =
      offer && rolling(`Take ${number(offer.points)}`, offer.dice_left, { piggyback: true });
    return [
      rolling(`Roll ${diceCount(count)}`, count),
      take ?? { label: "Bank", why: "Roll first." },
    ];
  }
  if (!choice) return ["Roll", "Bank"].map((label) => ({ label, why: "Select dice that score." }));
  const kept = { keep: choice.keep, positions };
  return [
    rolling(`Roll ${diceCount(choice.dice_left)}`, choice.dice_left, kept),
    {
      label: `Bank ${number(choice.turn_points)}${endingOf(game, choice)}`,
      why: whyNoBank(game, choice),
      warning: choice.loses && "This bank loses the game.",
      action: { type: "bank", ...kept },
    },
  ];
}

function endingOf({ players }, { wins, loses }) {
  if (wins) return players.length === 1 ? " and finish" : " and win";
  return loses ? " and lose" : "";
}

function whyNoBank(game, choice) {
  if (choice.can_bank) return "";
  const reasons = {
    below_minimum: `You need ${number(game.turn.min_bank)} to bank.`,
    must_roll: choice.hot_dice
      ? "These hot dice must be rolled."
      : "After a triple, you must roll.",
  };
  return reasons[choice.bank_refusal] ?? words(choice.bank_refusal);
}
