// The one saved record of a game. Everything on the page is drawn from it, and it never changes:
// each move makes a new one.
//
//   first      the first state, and the players as they were then
//   moves      for each request since, the actions that it played and their events
//   reply      the latest reply's state, game and choices
//   levels     by seat, the level of the computer that plays it, or null for a person
//   preset     the name that the rules were chosen by, if it is known
//   dieNames   by seat, the names that its dice were chosen by, as a game holds only weights
//   day        the date of a daily challenge, or null for any other game
//   revisions  for Undo, each change to the past: the index `from` which it replaced the `old`
//              moves, and how many there were in `movesAfter`
//   undone     for Redo, each Undo since the last move: the index `from` which it replaced the
//              `old` moves, and the `revision` that it took back, if any
//   playedAt   when it last changed, in milliseconds since 1970, if that is known
//   exchange   the player's last request, with its reply

const VERSION = 2;
// Earlier releases saved records without some of these.
const OPTIONAL = {
  preset: null,
  dieNames: [],
  day: null,
  revisions: [],
  undone: [],
  playedAt: null,
  exchange: null,
};

const latest = ({ state, game, choices }) => ({ state, game, choices });

/** `setup` has the `levels`, and may have a `preset`, `dieNames`, a `day` and an `exchange`. */
export function newRecord(reply, setup) {
  const first = { state: reply.state, players: reply.game.players, current: reply.game.current };
  return withMoves({ version: VERSION, ...OPTIONAL, ...setup, first }, [], reply);
}

/** Null if what was saved is no record. */
export function readRecord(saved) {
  const lists = [saved?.moves, saved?.levels, saved?.first?.players, saved?.reply?.game?.players];
  return saved?.version === VERSION && lists.every(Array.isArray)
    ? { ...OPTIONAL, ...saved }
    : null;
}

/** `reply` is for the game after those `moves`. */
export function withMoves(record, moves, reply) {
  return { ...record, moves, reply: latest(reply), undone: [], playedAt: Date.now() };
}

export function withMove(record, reply) {
  const { actions, events } = reply;
  return withMoves(record, [...record.moves, { actions, events }], reply);
}

export const actionsOf = (moves) => moves.flatMap((move) => move.actions);

/** Each event is given the index of its `move`, and a `bumped` the seat that it was `by`. */
export const eventsOf = (moves) =>
  moves.flatMap(({ events }, move) =>
    events.map((event, index) => ({
      ...event,
      move,
      ...(event.type === "bumped" && { by: arrivalBefore(events, index).player }),
    })),
  );

/** The bank or the fall that landed on the score which this bumped player had. */
function arrivalBefore(events, index) {
  const { player, score, lost } = events[index];
  return events.slice(0, index).findLast((e) => e.score === score + lost && e.player !== player);
}

export const isOver = ({ reply }) => reply.game.phase === "finished";
export const keepsScore = ({ reply }) => reply.game.dice_source === "manual";
export const isComputerUp = (record) =>
  !isOver(record) && Boolean(record.levels[record.reply.game.current]);

/** The index of the last move that a person made, or -1. */
export const lastOwnMove = ({ moves, levels }) =>
  moves.findLastIndex(({ events }) => !levels[events[0].player]);

export const canUndo = (record) =>
  !record.day && (lastOwnMove(record) >= 0 || record.revisions.length > 0);

/** Whether anything would be lost with it. */
export const hasBegun = (record) =>
  lastOwnMove(record) >= 0 || isOver(record) || record.undone.length > 0;

/** The index of the move by which this seat left, or -1 if it is playing. */
export const leavingMove = ({ moves, reply }, seat) =>
  reply.game.players[seat]?.active
    ? -1
    : moves.findLastIndex(
        ({ actions: [action] }) => action.type === "leave" && action.seat === seat,
      );

/** Actions that let the computers play whichever of their turns are due. */
export function computersActions({ levels }) {
  return [...new Set(levels.filter(Boolean))].map((level) => ({
    type: "auto",
    level,
    seats: levels.flatMap((its, seat) => (its === level ? [seat] : [])),
  }));
}
