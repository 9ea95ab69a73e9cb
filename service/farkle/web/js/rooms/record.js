// @ts-check
// A room as the record that the table, the sheet and the log are drawn from.

/** @import { GameEvent, Room } from "../types.js" */
/** @import { Place } from "./places.js" */

/**
 * Without what would reach beyond the name itself: characters that turn the text after them round,
 * line breaks, and towers of accents.
 * @param {string} name
 */
export const shownName = (name) =>
  name
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, "")
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ")
    .replace(/(\p{M}{3})\p{M}+/gu, "$1");

/**
 * @param {Room} room
 * @param {GameEvent[]} events
 * @param {Place | null} place
 */
export function recordOf(room, events, place) {
  const seat = room.players.findIndex(({ name }) => place?.firstVersion && name === place.name);
  const game = room.game ?? { rules: room.rules, players: room.players };
  const players = game.players.map((player) => ({ ...player, name: shownName(player.name) }));
  // A record starts with its first turn begun, so that event is left out.
  const played = events.slice(1);
  return {
    isRoom: true,
    seat,
    first: {
      state: room.record?.state,
      players: players.map((player) => ({ ...player, score: 0 })),
      current: 0,
    },
    moves: played.length ? [{ actions: room.record?.actions ?? [], events: played }] : [],
    reply: { state: null, game: { ...game, players }, choices: room.choices },
    // Like a computer's, the turns of anyone at another device are played out to be watched.
    levels: room.players.map(({ computer }, other) =>
      other === seat ? null : (computer ?? "a person elsewhere"),
    ),
    dieNames: room.players.map((_, other) => (other === seat && place?.dieNames) || []),
    preset: null,
    day: null,
    revisions: [],
    undone: [],
  };
}
