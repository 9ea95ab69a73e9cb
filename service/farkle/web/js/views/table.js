// The felt: the dice, the player's selection, and what it is worth.

import { html, useRef } from "../../vendor/preact-htm.js";
import { useWhyNot } from "../asking.js";
import { readingsOf } from "../jokers.js";
import { marksOf } from "../loadouts.js";
import { describeOffer, faceList, number, seatColour, words } from "../text.js";
import { Button } from "./controls.js";
import { Die, Faces, spoken } from "./die.js";

export function Table({ record, game, scene, isWatching, selection, skip, taker, ...forDice }) {
  const { keep, choice } = selection;
  const isChoosing = game.phase === "choose" && !isWatching;
  const isRefused = isChoosing && keep.length > 0 && !choice;
  const whyNot = useWhyNot(record.reply, isRefused ? keep : null);
  const owner = game.players[scene.thrower].name;
  // Dice tumble in once. Those that were chosen from stay where they are.
  const lastChosenFrom = useRef();
  if (isChoosing) lastChosenFrom.current = scene.throwNumber;

  let [stake, message, detail] = [scene.points, scene.result.join(" "), promptFor(game, record)];
  if (isWatching) [message, detail] = [scene.line, ""];
  if (isChoosing) {
    stake = choice?.turn_points ?? game.turn.points;
    message = `${record.isRoom || owner === "You" ? "Tap" : `${owner}: tap`} the dice to keep.`;
    detail = choice ? worthOf(choice) : openTripleOf(game.turn, forDice.choices);
    if (isRefused) detail = whyNot || "These dice cannot be kept.";
  }
  const { lastFarkle, throwNumber } = scene;
  return html`<section
    id="table"
    class="table ${scene.mood}"
    style=${seatColour(scene.dice.length ? scene.thrower : scene.mover)}
    aria-label="The table"
    tabindex="-1"
  >
    <div class="table-top">
      <p id="goal">
        ${skip ? html`<${Button} id="skip" onPress=${skip}>Skip ahead<//>` : !isWatching && goalOf(game)}
      </p>
      <p class="kept">
        ${isChoosing && html`<${KeptDice} turn=${game.turn} melds=${scene.keptMelds} />`}
      </p>
      <p class="stake">Turn <strong id="stake">${number(stake)}</strong></p>
    </div>
    <p id="message" class="message">${message}</p>
    <div
      id="dice"
      class="dice"
      role="group"
      aria-label=${scene.dice.length ? `Dice thrown by ${owner}` : "No dice yet"}
    >
      ${
        isChoosing
          ? liveDice({ ...forDice, dice: game.turn.dice, throwNumber, selection })
          : stillDice(scene, record, throwNumber !== lastChosenFrom.current)
      }
    </div>
    <div class="worth">
      <p id="worth" class=${taker ? "unseen" : ""} aria-live="polite">${detail}</p>
      ${
        taker &&
        html`<${Button}
          id="take-dice"
          class="gold"
          onPress=${() => forDice.change({ hasDice: true })}
        >
          <bdi>${taker}</bdi>: take the dice
        <//>`
      }
      ${
        lastFarkle?.throwNumber < throwNumber &&
        html`<p id="last-farkle"><${Faces} faces=${lastFarkle.dice} /> ${lastFarkle.line}</p>`
      }
    </div>
  </section>`;
}

/** An open triple is set apart from the other dice that were kept. */
function KeptDice({ turn: { kept, triple }, melds }) {
  const others = [...kept];
  triple?.forEach((face) => others.splice(others.indexOf(face), 1));
  return html`
    ${others.length > 0 && html`<${Faces} faces=${others} readings=${readingsOf(others, melds)} />`}
    ${triple && html`<span id="triple" class="triple"><span class="unseen">Open triple:</span><${Faces} faces=${triple} /></span>`}
  `;
}

function openTripleOf({ triple, dice }, choices) {
  if (!triple) return "";
  const [face] = triple;
  const canAdd = choices.some(({ melds }) => melds.some(({ kind }) => kind === "added"));
  return dice.includes(face) && !canAdd
    ? `Here a ${face} adds nothing to your triple of ${face}s.`
    : `Your triple of ${face}s is open.`;
}

function liveDice({ dice, throwNumber, selection, choices, marks, isBusy, change }) {
  const picked = selection.positions;
  const readings = readingsOf(dice, selection.choice?.melds ?? [], picked);
  const keepable = new Set(choices.flatMap((choice) => choice.keep));
  return dice.map((face, position) => {
    const isPicked = picked.includes(position);
    const toggled = isPicked ? picked.filter((other) => other !== position) : [...picked, position];
    return html`<${Die}
      as="button"
      key="live ${throwNumber} ${position}"
      face=${face}
      mark=${marks[position]}
      readAs=${readings[position]}
      class="thrown ${keepable.has(face) ? "" : "idle"} ${isPicked ? "picked" : ""}"
      style=${{ "--place": String(position) }}
      aria-label="Die ${position + 1}: ${spoken(face, marks[position], readings[position])}"
      aria-pressed=${String(isPicked)}
      aria-disabled=${String(isBusy)}
      onClick=${() => change({ picked: toggled.sort() })}
    />`;
  });
}

function stillDice({ dice, hand, thrower, positions, melds, throwNumber }, record, areNew) {
  const blank = () => html`<span class="die blank" />`;
  if (!dice.length) return Array.from({ length: record.reply.game.rules.dice_count }, blank);
  const marks = marksOf(record, thrower, hand);
  const readings = readingsOf(dice, melds, positions);
  return dice.map(
    (face, position) =>
      html`<${Die}
        key="${throwNumber} ${position}"
        face=${face}
        mark=${marks[position]}
        readAs=${readings[position]}
        class="${areNew ? "thrown" : ""} ${positions.includes(position) ? "picked" : ""}"
        style=${{ "--place": String(position) }}
        role="img"
        aria-label=${spoken(face, marks[position], readings[position])}
      />`,
  );
}

export function goalOf({ round, closer, contenders, rules, turn, players }) {
  let stage = `To ${rules.exact_target ? "exactly " : ""}${number(rules.target)}`;
  if (closer !== null) stage = "Final round";
  if (round) stage = `Round ${round} of ${rules.rounds}`;
  if (contenders) stage = "Play-off";
  if (turn.goal === null || (round && players.length === 1)) return stage;
  const aim = round || closer !== null ? "lead" : "go";
  return `${stage} · ${turn.goal ? `${number(turn.goal)} to ${aim}` : "ahead"}`;
}

function promptFor({ players, current, rules, turn: { offer, min_bank } }, { isRoom }) {
  const { name } = players[current];
  return [
    isRoom || name === "You" ? "Your turn." : `${name} to roll.`,
    offer && `On offer: ${describeOffer(offer)}.`,
    rules.rising_minimum && min_bank > 0 && `A bank needs ${number(min_bank)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function worthOf({ melds, points, hot_dice, dice_left }) {
  const parts = melds.map(({ kind, dice, points }) => {
    let name = dice.length === 1 ? `a ${faceList(dice)}` : words(kind);
    if (kind === "added") name = `${faceList(dice)} added to the triple`;
    return melds.length === 1 ? name : `${name} (${number(points)})`;
  });
  const hot = hot_dice
    ? `. Hot dice: every die scores, so you get all ${dice_left} back to roll.`
    : "";
  return `Worth ${number(points)}: ${parts.join(" + ")}${hot}`;
}
