// @ts-check
// Which face each kept joker stood for. The service says so for each meld.

import { JOKER } from "./text.js";

/** @typedef {{ dice: number[], read_as?: number[] | null }} Meld */

/**
 * What is left of a meld's reading once its real faces are taken out.
 * @param {Meld} meld
 */
function standInsOf({ dice, read_as }) {
  const faces = [...(read_as ?? [])];
  for (const face of dice) {
    if (faces.includes(face)) faces.splice(faces.indexOf(face), 1);
  }
  return faces;
}

/**
 * For each of the `dice`, the face that it stood for if it is a kept joker.
 * @param {number[]} dice
 * @param {Meld[]} melds  Of the keep.
 * @param {number[]} [positions]  Those that were kept, if not all.
 * @returns {(number | undefined)[]}
 */
export function readingsOf(dice, melds, positions = [...dice.keys()]) {
  const standIns = melds.flatMap(standInsOf);
  return dice.map((face, position) =>
    face === JOKER && positions.includes(position) ? standIns.shift() : undefined,
  );
}
