// Changing the past. The service keeps nothing, so a game can be played again from any move.

import { actionsOf, canUndo, lastOwnMove, withMoves } from "./record.js";
import { Refitting } from "./refitting.js";

const MAX_ACTIONS = 1000;

/** Takes back the last thing that a person did: a move, or a change to the past. */
export async function undo(_, record, ask) {
  if (!canUndo(record)) return record; // Taps can come quicker than their answers.
  const { moves, revisions, undone } = record;
  const revision = revisions.at(-1)?.movesAfter === moves.length ? revisions.at(-1) : null;
  const from = revision?.from ?? Math.max(0, lastOwnMove(record));
  return {
    ...(await replayed(record, moves.slice(0, from).concat(revision?.old ?? []), ask)),
    revisions: revision ? revisions.slice(0, -1) : revisions,
    undone: [...undone, { from, old: moves.slice(from), revision }],
  };
}

/** Takes back the last Undo. */
export async function redo(_, record, ask) {
  const { moves, revisions, undone } = record;
  const { from, old, revision } = undone.at(-1);
  return {
    ...(await replayed(record, moves.slice(0, from).concat(old), ask)),
    revisions: revisions.concat(revision ?? []),
    undone: undone.slice(0, -1),
  };
}

/**
 * Puts `action`, or nothing, in place of the move at `from`, and plays the later moves again. The
 * seat that was `absent` passes each turn that it missed.
 */
export async function revise({ from, action, absent }, before, ask, inquire) {
  const start = await replayed(before, before.moves.slice(0, from), ask);
  const refitting = new Refitting(before, start, ask, inquire);
  if (action) await refitting.play(action);
  await refitting.playOn(from + 1, absent);
  const { record } = refitting;
  const revision = { from, old: before.moves.slice(from), movesAfter: record.moves.length };
  return { ...record, revisions: [...before.revisions, revision] };
}

async function replayed(record, moves, ask) {
  const actions = actionsOf(moves);
  let reply = record.first;
  do {
    const body = { state: reply.state, actions: actions.splice(0, MAX_ACTIONS) };
    reply = await ask("games/replay", body);
  } while (actions.length);
  return withMoves(record, moves, reply);
}
