// The felt: the dice, the player's selection, and what it is worth.

import { html } from "../../vendor/preact-htm.js";
import { useWhyNot } from "../asking.js";
import { diceCount, number, words } from "../text.js";
import { Faces, pips } from "./die.js";

export function Table({ game, state, scene, isWatching, choices, keep, choice, input, change }) {
  const isChoosing = game.phase === "choose" && !isWatching;
  const isRefused = isChoosing && keep.length > 0 && !choice;
  const whyNot = useWhyNot(state, isRefused ? keep : null);
  const stake = isChoosing ? (choice?.turn_points ?? game.turn.points) : scene.points;
  const message = isWatching
    ? scene.line
    : isChoosing
      ? "Tap the dice to keep."
      : scene.result.join(" ");
  let detail = isWatching ? "" : isChoosing ? choice && worthOf(choice) : promptFor(game);
  if (isRefused) detail = whyNot || "These dice cannot be kept.";

  const toggle = (position) => {
    const others = input.positions.filter((other) => other !== position);
    change({ positions: input.positions.includes(position) ? others : [...others, position] });
  };
  return html`<section id="table" class="table ${scene.mood}" aria-label="The table">
    <div class="table-top">
      <p id="goal">${isWatching ? "" : goalOf(game)}</p>
      <p class="kept">
        ${isChoosing && game.turn.kept.length > 0 && html`<${Faces} faces=${game.turn.kept} />`}
      </p>
      <p class="stake">Turn <strong id="stake">${number(stake)}</strong></p>
    </div>
    <p id="message" class="message">${message}</p>
    <div id="dice" class="dice" role="group" aria-label="Dice on the table">
      ${
        isChoosing
          ? liveDice(game.turn.dice, scene.throwNumber, choices, input.positions, toggle)
          : stillDice(scene, game.rules.dice_count)
      }
    </div>
    <p id="worth" class="worth" aria-live="polite">${detail}</p>
  </section>`;
}

function liveDice(dice, throwNumber, choices, selected, toggle) {
  const keepable = new Set(choices.flatMap((choice) => choice.keep));
  return dice.map(
    (face, position) =>
      html`<button
        key="live ${throwNumber} ${position}"
        class="die thrown ${keepable.has(face) ? "" : "idle"} ${selected.includes(position) ? "picked" : ""}"
        style=${{ "--place": String(position) }}
        aria-label="Die ${position + 1}: ${face}"
        aria-pressed=${String(selected.includes(position))}
        onClick=${() => toggle(position)}
      >
        ${pips(face)}
      </button>`,
  );
}

function stillDice({ dice, positions, throwNumber }, count) {
  if (!dice.length) return Array.from({ length: count }, () => html`<span class="die blank" />`);
  return dice.map(
    (face, position) =>
      html`<span
        key="${throwNumber} ${position}"
        class="die thrown ${positions.includes(position) ? "picked" : ""}"
        style=${{ "--place": String(position) }}
        role="img"
        aria-label=${face}
      >
        ${pips(face)}
      </span>`,
  );
}

export function goalOf({ round, closer, rules, turn, phase }) {
  const target = `To ${rules.exact_target ? "exactly " : ""}${number(rules.target)}`;
  const stage = round
    ? `Round ${round} of ${rules.rounds}`
    : closer === null
      ? target
      : "Final round";
  if (turn.goal === null || phase === "finished") return stage;
  return `${stage} · ${turn.goal ? `${number(turn.goal)} to go` : "ahead"}`;
}

function promptFor({ players, current, turn: { offer } }) {
  const { name } = players[current];
  const up = name === "You" ? "Your turn." : `${name} to roll.`;
  return offer ? `${up} On offer: ${number(offer.points)} with ${diceCount(offer.dice_left)}.` : up;
}

function worthOf({ melds, points, hot_dice }) {
  const parts = melds.map(({ kind, dice, points }) => {
    const name = dice.length === 1 ? `a ${dice[0]}` : words(kind);
    return melds.length === 1 ? name : `${name} (${number(points)})`;
  });
  return `Worth ${number(points)}: ${parts.join(" + ")}${hot_dice ? ". Hot dice!" : ""}`;
}
