// The one saved record of a game. Everything on the page is drawn from it, and it never changes:
// each move makes a new one.
//
//   first     the first state, and the players as they were then
//   moves     for each request since, the actions that it played and their events
//   reply     the latest reply's state, game and choices
//   levels    by seat, the level of the computer that plays it, or null for a person
//   exchange  the player's last request, with its reply

const VERSION = 2;

const latest = ({ state, game, choices }) => ({ state, game, choices });

export function newRecord(reply, levels, exchange = null) {
  const first = { state: reply.state, players: reply.game.players, current: reply.game.current };
  return { version: VERSION, first, moves: [], reply: latest(reply), levels, exchange };
}

export const isRecord = (saved) =>
  saved?.version === VERSION &&
  [saved.moves, saved.levels, saved.first?.players, saved.reply?.game?.players].every(
    Array.isArray,
  );

export function withMove(record, reply) {
  const { actions, events } = reply;
  return { ...record, moves: [...record.moves, { actions, events }], reply: latest(reply) };
}

/** `reply` is for the game as it was before that move. */
export const withoutLastMove = (record, reply) => ({
  ...record,
  moves: record.moves.slice(0, -1),
  reply: latest(reply),
});

export const actionsOf = (moves) => moves.flatMap((move) => move.actions);
export const eventsOf = (moves) => moves.flatMap((move) => move.events);

export const isOver = ({ reply }) => reply.game.phase === "finished";
export const isComputerUp = (record) =>
  !isOver(record) && Boolean(record.levels[record.reply.game.current]);

/** Actions that let the computers play whichever of their turns are due. */
export function computersActions({ levels }) {
  return [...new Set(levels.filter(Boolean))].map((level) => ({
    type: "auto",
    level,
    seats: levels.flatMap((its, seat) => (its === level ? [seat] : [])),
  }));
}
