// The ways to change the record. A change is plain data, so that it can be saved while it is on its
// way, and its `label` names it to the player.

import * as records from "./record.js";
import { redo, revise, undo } from "./revising.js";
import { endsATurn } from "./story.js";

export const playing = (label, action) => ({ kind: "play", label, action });
export const undoing = () => ({ kind: "undo", label: "Undo" });
export const redoing = () => ({ kind: "redo", label: "Redo" });
export const computersTurn = () => ({ kind: "computers", label: "The computer’s turn" });
/** `setup` is as for `newRecord`. */
export const starting = (label, request, setup) => ({ kind: "start", label, request, setup });
/** Release 1.0 saved only the latest state, with the computers' levels by seat. */
export const resuming = ({ state, bots }) => ({ kind: "resume", label: "Your game", state, bots });
/** The move at the index `from` gives way to this action. */
export const correcting = (label, from, action) => ({ kind: "revise", label, from, action });

/**
 * Mostly the game is played again as if they had passed each turn that they missed, so that those
 * can be filled in. Under rules by which players affect each other, the past is left alone.
 */
export function returning(record, seat) {
  const { players, rules } = record.reply.game;
  const [label, from] = [`${players[seat].name}: come back`, records.leavingMove(record, seat)];
  const hasGoneOn = records.eventsOf(record.moves.slice(from + 1)).some(endsATurn);
  return hasGoneOn && (rules.bumping || rules.piggyback || rules.rising_minimum)
    ? playing(label, { type: "come_back", seat })
    : { kind: "revise", label, from, absent: seat };
}

export const isTotal = (change) => change.kind === "play" && change.action.type === "record";

/** Only totals and Undos come quicker than their answers. Anything else must see the last result. */
export const mayFollow = (earlier, change) =>
  (isTotal(earlier) && isTotal(change)) || (earlier.kind === "undo" && change.kind === "undo");

/**
 * Resolves to the record as the change would leave it. `ask` calls the service, and `inquire` puts a
 * question to the player, who may call the change off. Nothing is played until that record is saved.
 */
export const outcomeOf = (change, ...rest) => KINDS[change.kind](change, ...rest);

const KINDS = { play, undo, redo, computers, start, resume, revise };

async function play({ action }, before, ask, inquire) {
  const actions = [action, ...records.computersActions(before)];
  const reply = await ask("games/replay", { state: before.reply.state, actions });
  const record = records.withMove(before, reply);
  const question =
    action.type === "leave" && aboutLeaving(action.seat, before.reply.game, reply.game);
  if (question) await inquire(question);
  return record;
}

/** Nothing, unless it ends the game or gives up a lead at the end. */
function aboutLeaving(seat, { standings, closer, contenders, round, rules }, after) {
  const { name } = after.players[seat];
  const isLastRound = closer !== null || contenders || (round && round === rules.rounds);
  const isAhead = isLastRound && (seat === standings[0] || seat === closer);
  const givingUp = isAhead ? `Whoever leaves cannot win, so ${name} would give up the win.` : "";
  if (after.phase !== "finished") {
    return isAhead && { heading: "Give up the win?", text: givingUp, yes: "Leave anyway" };
  }
  const text = `Without ${name}, the game is over. ${givingUp}`.trim();
  return { heading: "End the game?", text, yes: "Leave and end it" };
}

async function computers(_, before, ask) {
  const actions = records.computersActions(before);
  const reply = await ask("games/replay", { state: before.reply.state, actions });
  return records.withMove(before, reply);
}

async function start({ request, setup }, _, ask) {
  return records.newRecord(await ask("games", request), setup);
}

async function resume({ state, bots }, _, ask) {
  const reply = await ask("games/replay", { state });
  const levels = reply.game.players.map((_, seat) => bots?.[seat] ?? null);
  return records.newRecord(reply, { levels });
}
