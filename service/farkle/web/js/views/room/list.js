// @ts-check
// Ways to a new room, and back to those in which this browser has a place.

/** @import { Place } from "../../rooms/places.js" */

import { html } from "../../../vendor/preact-htm.js";
import { allPlaces, linkToRoom } from "../../rooms/places.js";
import { shownName } from "../../rooms/record.js";
import { listOf } from "../../text.js";
import { Button } from "../controls.js";

/** @type {Record<string, string>} */
const STATUS = { playing: "Under way", finished: "Finished" };

/** @param {Place} place */
export const roomLine = ({ id, name, names = [name], status = "" }) =>
  html`<p class="earlier" key=${id}>
    <span class="quiet"
      >${STATUS[status] ?? "Waiting"}, in a room: ${listOf(names.map(shownName))}.</span
    >
    <a href=${linkToRoom(id)}>Back to the room</a>
  </p>`;

/** @param {{ host: () => void }} props */
export const FriendsOffer = ({ host }) =>
  html`<p class="earlier">
    <span class="quiet">Each on their own phone, near or far?</span>
    <${Button} onPress=${host}>Play with friends<//>
  </p>`;

export const RoomsUnderWay = () =>
  allPlaces()
    .filter(({ status }) => status !== "finished")
    .slice(0, 2)
    .map(roomLine);
