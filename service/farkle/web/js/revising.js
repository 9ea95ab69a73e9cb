// Changing the past. The service keeps nothing, so a game can be played again from any move.

import { Refused } from "./api.js";
import { actionsOf, isOver, lastOwnMove, withMove, withMoves } from "./record.js";
import { lineFor } from "./story.js";

const MAX_ACTIONS = 1000;
// The actions that belong to whoever is up.
const TURN_ACTIONS = ["roll", "bank", "pass", "record"];
const WHY_IMPOSSIBLE = {
  game_over: "The game would be over by then.",
  not_your_turn: "It would be someone else’s turn.",
  no_offer: "There would be no offer to take.",
};

/** Takes back the last thing that a person did: a move, or a change to the past. */
export async function undo(_, record, ask) {
  const { moves, revisions } = record;
  const revision = revisions.at(-1);
  const isRevisionLast = revision?.movesAfter === moves.length;
  if (!isRevisionLast) {
    const earlier = moves.slice(0, Math.max(0, lastOwnMove(record)));
    return { record: await replayed(record, earlier, ask) };
  }
  const restored = await replayed(record, moves.slice(0, revision.from).concat(revision.old), ask);
  return { record: { ...restored, revisions: revisions.slice(0, -1) } };
}

/**
 * Puts `action`, or nothing, in place of the move at `from`, and plays the later moves again. Each
 * must go to the player who made it, so the seat that was `absent` passes whenever it is up.
 * If one is now impossible, the record ends before it, and the player is asked about that.
 */
export async function revise({ from, action, absent }, before, ask) {
  let record = await replayed(before, before.moves.slice(0, from), ask);
  const play = async (action) => {
    const reply = await ask("games/replay", { state: record.reply.state, actions: [action] });
    record = withMove(record, reply);
  };
  const isUp = (seat) => !isOver(record) && record.reply.game.current === seat;

  if (action) await play(action);
  const later = before.moves.slice(from + 1);
  let question;
  // With real dice a move is one action. They go one by one, so that each keeps its own events.
  for (const [index, { actions, events }] of later.entries()) {
    const player = TURN_ACTIONS.includes(actions[0].type) ? events[0].player : undefined;
    try {
      while (isUp(absent)) await play({ type: "pass" });
      await play({ ...actions[0], player });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const entry = lineFor(events[0], before.reply.game.players);
      question = askToDrop(entry, error, later.length - index - 1);
      break;
    }
  }
  const revision = { from, old: before.moves.slice(from), movesAfter: record.moves.length };
  return { record: { ...record, revisions: [...before.revisions, revision] }, question };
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

function askToDrop(entry, refusal, following) {
  const why = WHY_IMPOSSIBLE[refusal.problem.code] ?? refusal.message;
  const dropped = following ? `That entry and the ${following} after it` : "That entry";
  return {
    heading: "A later entry would be impossible",
    text: `“${entry}” ${why} ${dropped} would be dropped. Undo brings everything back.`,
    yes: "Change and drop",
  };
}
