// How the game ended, with a way back and a way on.

import { html, useLayoutEffect } from "../../vendor/preact-htm.js";
import { starting } from "../changes.js";
import { marksOf } from "../loadouts.js";
import { number } from "../text.js";
import { Button, RedoButton, UndoButton } from "./controls.js";
import { Faces } from "./die.js";
import { restFocus } from "./focus.js";

export function Result({ session, scene, openSetup }) {
  const { record } = session;
  const { game } = record.reply;
  useLayoutEffect(restFocus, [game.winner]);
  return html`<div id="result" class="banner">
    <${Outcome} ...${{ record, scene }} />
    ${record.day && html`<${Button} class="gold" onPress=${() => openSetup()}>Play another game<//>`}
    ${
      !record.day &&
      html`<div class="buttons">
        <${RedoButton} session=${session} />
        <${UndoButton} session=${session} />
        <${Button}
          id="play-again"
          class="gold"
          why=${session.isBusy}
          onPress=${() => session.submit(playingAgain(record))}
        >
          Play again
        <//>
      </div>`
    }
  </div>`;
}

export function Outcome({ record, scene }) {
  const { game } = record.reply;
  const marks = marksOf(record, scene.thrower, scene.hand);
  return html`<div>
    <h2 id="result-title" tabindex="-1">${headline(game)}</h2>
    ${
      scene.dice.length > 0 &&
      html`<p class="last-throw">
        The last throw: <${Faces} faces=${scene.dice} marks=${marks} />
      </p>`
    }
    <p>${scene.result.slice(0, -1).join(" ")} ${tieOf(game, scene.tied)}</p>
    ${record.day && html`<p>There is a new challenge every day.</p>`}
  </div>`;
}

function headline({ players, winner, contenders, phase }) {
  if (phase !== "finished") return "This game was stopped, with no winner.";
  if (winner === null) return "Everyone has left.";
  const { name, score } = players[winner];
  if (players.length === 1) return `${name} scored ${number(score)}.`;
  return `${name} won ${contenders ? "the play-off " : ""}with ${number(score)}!`;
}

const tieOf = ({ players, winner }, tied) =>
  tied.length ? `It is a tie, and ${players[winner].name} got there first.` : "";

/** Those who left stay out, unless that would leave nobody to play against. */
function playingAgain({ reply: { game }, levels, dieNames, preset }) {
  const everyone = game.players.map((player, seat) => ({
    ...player,
    level: levels[seat] ?? null,
    names: dieNames[seat] ?? [],
  }));
  const staying = everyone.filter(({ active }) => active);
  const players = staying.length > 1 ? staying : everyone;
  const request = {
    players: players.map(({ name }) => name),
    rules: game.rules,
    loadouts: players.map(({ loadout }) => loadout ?? []),
    dice_source: game.dice_source,
  };
  return starting("Play again", request, {
    levels: players.map(({ level }) => level),
    dieNames: players.map(({ names }) => names),
    preset,
  });
}
