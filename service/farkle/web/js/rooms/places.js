// @ts-check
// The places that this browser has in rooms. Each has a token, which never goes into a link.

import { Slot } from "../storage.js";

/**
 * @typedef {object} Place
 * @property {string} id  The room's.
 * @property {string} token
 * @property {string} name
 * @property {number} [firstVersion]  The room's first version with this place. A join that is on its way has none.
 * @property {object[]} [loadout]  For that join.
 * @property {(string | null)[]} [dieNames]
 * @property {string[]} [computers]  The levels to add, should this player start the game.
 * @property {string[]} [awaited]  For a rematch: it starts by itself once these people have come.
 * @property {string[]} [names]  Everyone's, as last seen.
 * @property {string} [status]  Likewise.
 * @property {number} [seenAt]
 */

const DAY_MS = 24 * 3600 * 1000;
// A room is deleted a week after its last change, but others may go on changing one for long.
const [DAYS_IF_FINISHED, DAYS_OTHERWISE] = [7, 90];
const LINK_PREFIX = "#room=";

const slot = new Slot(":rooms");
/**
 * What could not be saved still holds in this tab.
 * @type {Place[] | null}
 */
let unsaved = null;

/** @returns {Place[]} The latest first. */
export function allPlaces() {
  const saved = unsaved ?? slot.load();
  return (Array.isArray(saved) ? saved : []).filter(({ status, seenAt = 0 }) => {
    const days = status === "finished" ? DAYS_IF_FINISHED : DAYS_OTHERWISE;
    return Date.now() - seenAt < days * DAY_MS;
  });
}

/** @param {string} id */
export const placeIn = (id) => allPlaces().find((place) => place.id === id) ?? null;

/** @param {Place} place */
export const keepPlace = (place) => save([{ ...place, seenAt: Date.now() }, ...others(place.id)]);

/** @param {string} id */
export const forgetPlace = (id) => save(others(id));

/** @param {string} id */
const others = (id) => allPlaces().filter((place) => place.id !== id);

/** @param {Place[]} places */
function save(places) {
  unsaved = slot.save(places) ? null : places;
}

/** A page on plain HTTP has `getRandomValues`, and nothing else of `crypto`. */
export const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** @param {string} id */
export const linkToRoom = (id) => new URL(LINK_PREFIX + id, location.href).href;

/** A chat may have put a full stop after the link. */
export function roomInAddress() {
  if (!location.hash.startsWith(LINK_PREFIX)) return null;
  return location.hash.slice(LINK_PREFIX.length).match(/^\w+/)?.[0] ?? "none";
}
