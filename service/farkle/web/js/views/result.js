// How the game ended, with a way back and a way on.

import { html, useLayoutEffect } from "../../vendor/preact-htm.js";
import { starting } from "../changes.js";
import { marksOf } from "../loadouts.js";
import { number } from "../text.js";
import { Button, UndoButton } from "./controls.js";
import { Faces } from "./die.js";
import { restFocus } from "./focus.js";

export function Result({ session, scene }) {
  const { record } = session;
  const { game } = record.reply;
  useLayoutEffect(restFocus, [game.winner]);
  const marks = marksOf(game.players[scene.thrower].loadout, scene.hand);
  return html`<div id="result" class="banner">
    <div>
      <h2 id="result-title" tabindex="-1">${headline(game)}</h2>
      ${
        scene.dice.length > 0 &&
        html`<p class="last-throw">
          The last throw: <${Faces} faces=${scene.dice} marks=${marks} />
        </p>`
      }
      <p>${scene.result.slice(0, -1).join(" ")} ${tieOf(game)}</p>
    </div>
    ${
      !record.day &&
      html`<div class="buttons">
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

function headline({ players, winner, contenders }) {
  if (winner === null) return "Everyone has left.";
  const { name, score } = players[winner];
  if (players.length === 1) return `${name} scored ${number(score)}.`;
  return `${name} won ${contenders ? "the play-off " : ""}with ${number(score)}!`;
}

function tieOf({ players, winner, contenders }) {
  const { name, score } = players[winner] ?? {};
  const tied = players.filter((player) => player.active && player.score === score);
  return score > 0 && tied.length > 1 && !contenders
    ? `It is a tie, and ${name} got there first.`
    : "";
}

/** Those who left stay out, unless that would leave nobody to play against. */
function playingAgain({ reply: { game }, levels, preset }) {
  const everyone = game.players.map((player, seat) => ({ ...player, level: levels[seat] ?? null }));
  const staying = everyone.filter(({ active }) => active);
  const players = staying.length > 1 ? staying : everyone;
  const request = {
    players: players.map(({ name }) => name),
    rules: game.rules,
    loadouts: players.map(({ loadout }) => loadout ?? []),
    dice_source: game.dice_source,
  };
  return starting("Play again", request, { levels: players.map(({ level }) => level), preset });
}
