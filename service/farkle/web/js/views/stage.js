// The turn in progress: the players, the dice, the moves and the hint.

import { html, useLayoutEffect } from "../../vendor/preact-htm.js";
import { playing } from "../changes.js";
import { marksOf } from "../loadouts.js";
import { keepsScore, lastOwnMove } from "../record.js";
import { faceList } from "../text.js";
import { ChallengeCard } from "./challenge.js";
import { RedoButton } from "./controls.js";
import { restFocus, showTheMoves } from "./focus.js";
import { Hint } from "./hint.js";
import { useInputFor } from "./input.js";
import { Moves } from "./moves.js";
import { DiceKey } from "./named-dice.js";
import { Players } from "./players.js";
import { Table } from "./table.js";
import { handToThrow } from "./throw-entry.js";

// Until dice are `picked`, the selection is the hint's, if one was asked for.
const UNTOUCHED = { picked: null, typed: "", showsHint: false, hasDice: false, refusal: "" };

export function Stage({ session, playback, scene, advice, isWatching, waiting, onHint }) {
  const { record, isBusy } = session;
  const { state, game, choices } = record.reply;
  const { name, turns } = game.players[game.current];
  // A correction elsewhere on the sheet changes the state, but not this.
  const moment = [game.current, turns, game.turn.points, game.turn.dice].join(" ");
  const [input, changeInput] = useInputFor(moment, UNTOUCHED);

  const sent = session.waiting[0]?.action?.positions;
  const hinted = input.showsHint ? advice.answer?.actions[0].positions : null;
  const positions = sent ?? input.picked ?? hinted ?? [];
  const keep = positions.map((position) => game.turn.dice[position]).sort();
  const choice = choices.find((each) => each.keep.join() === keep.join());
  const selection = { positions, keep, choice };

  // Faces that were typed after one keep are not the throw that follows another.
  const kept = choice && positions.join();
  const typed = input.typedAfter && input.typedAfter !== kept ? "" : input.typed;
  const change = (changes) =>
    isBusy ||
    changeInput({ refusal: "", ...changes, ...("typed" in changes && { typedAfter: kept }) });

  const play = (label, action) =>
    session.submit(playing(`${name}: ${label}`, action), (refusal) =>
      changeInput({ refusal: reasonFor(refusal, action, record, selection) }),
    );

  // The buttons now mean something else, so a second Enter must not reach them.
  useLayoutEffect(() => {
    const spent = game.phase === "choose" ? ".controls" : ".moves";
    if (document.activeElement.closest(spent)) restFocus();
  }, [state, game.step]);
  useLayoutEffect(() => void (keepsScore(record) || showTheMoves()), []);

  const marks = marksOf(record, game.current, game.turn.hand);
  const taker = changesHands(record) && !input.hasDice && !isWatching ? name : null;
  const shared = { record, game, isWatching, isBusy, taker, change };
  return html`<div class="stage">
    ${!keepsScore(record) && html`<${Players} ...${{ game, scene, isWatching }} />`}
    <${Table}
      ...${{ ...shared, scene, choices, selection, marks }}
      skip=${playback.isTrailing && (() => playback.skip())}
    />
    <${Moves} ...${{ ...shared, selection, play }} input=${{ ...input, typed }} />
    ${waiting}
    ${
      !keepsScore(record) &&
      record.undone.length > 0 &&
      html`<p class="earlier">
        <span class="quiet">You took a move back.</span><${RedoButton} session=${session} />
      </p>`
    }
    ${record.day ? html`<${ChallengeCard} day=${record.day} />` : !record.isRoom && html`<${Hint} isAsked=${input.showsHint} ...${{ ...shared, advice, marks, onHint }} />`}
    ${!keepsScore(record) && html`<${KeyToTheTable} ...${{ record, scene }} />`}
  </div>`;
}

/**
 * Whether the turn is about to start for another person than the one who last touched the screen.
 * They take the dice with a button that is nowhere near Roll, so no late tap can throw for them.
 */
function changesHands(record) {
  const { phase, current } = record.reply.game;
  const last = record.moves[lastOwnMove(record)];
  return !keepsScore(record) && phase === "roll" && last && last.events[0].player !== current;
}

/** For the dice that lie there, whoever threw them. */
function KeyToTheTable({ record, scene }) {
  const seat = scene.dice.length ? scene.thrower : scene.mover;
  const { name, loadout } = record.reply.game.players[seat];
  const marks = marksOf(record, seat, loadout && [...loadout.keys()]);
  return loadout && html`<${DiceKey} marks=${marks} owner=${name} />`;
}

function reasonFor({ problem, message }, { dice }, record, selection) {
  const { game } = record.reply;
  const { loadout } = game.players[game.current];
  if (problem.code !== "wrong_dice" || !loadout) return message;
  const hand = handToThrow(loadout, game, selection);
  const weightOf = ({ weights, joker }, face) => [joker, ...weights][face];
  const place = hand.findIndex((index, place) => !weightOf(loadout[index], dice[place]));
  const { letter, name } = marksOf(record, game.current, hand)[place];
  return `Die ${letter} (${name}) has no ${faceList([dice[place]])}. Enter the faces in the order of the letters.`;
}
