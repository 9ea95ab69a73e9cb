// @ts-check
// A game's position between turns, as /strategy takes it.

/** @import { Game } from "./types.js" */

/** @param {Game} game */
export function positionOf({ players, current, rules, round, closer, contenders, turn }) {
  /** How many seats after the mover's a seat comes. @param {number} seat */
  const distance = (seat) => (seat - current + players.length) % players.length;
  const playing = (contenders ?? [...players.keys()]).filter((seat) => players[seat].active);
  const inOrder = [...playing].sort((one, other) => distance(one) - distance(other));

  let toCome = null;
  if (contenders || (closer !== null && rules.equal_turns)) {
    toCome = playing.filter((seat) => seat > current).length;
  } else if (closer !== null) {
    toCome = inOrder.filter((seat) => distance(seat) < distance(closer)).length - 1;
  }
  return {
    rules,
    scores: inOrder.map((seat) => players[seat].score),
    farkles: inOrder.map((seat) => players[seat].farkles),
    round,
    seat: playing.indexOf(current),
    players_to_come: toCome,
    min_bank: turn.min_bank,
    last_bank: players[current].banks?.at(-1),
  };
}
