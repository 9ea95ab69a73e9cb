// @ts-check
// Whose turn it is and how long they have, on the page and in the tab’s title.

/** @import { Visit } from "../../rooms/visit.js" */
/** @import { Room } from "../../types.js" */

import { html, useEffect, useState } from "../../../vendor/preact-htm.js";
import { shownName } from "../../rooms/record.js";
import { seatColour } from "../../text.js";

const HURRY_SECONDS = 10;
const CUT_OFF = "No connection. Trying again…";

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds >= 7200) return `${Math.floor(seconds / 3600)} h`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {string} text */
export function useTitle(text) {
  useEffect(() => {
    document.title = `${text} – Farkle`;
    return () => (document.title = "Farkle");
  }, [text]);
}

/** @param {{ visit: Visit }} props */
export const Trouble = ({ visit }) =>
  html`<p id="notice" class="error" role="alert">
    ${visit.feed.isCutOff ? CUT_OFF : visit.notice}
  </p>`;

/** @param {{ visit: Visit, room: Room, children: any }} props */
export function TurnStatus({ visit, room, children }) {
  const [, tick] = useState();
  useEffect(() => {
    const timer = setInterval(() => tick({}), 250);
    return () => clearInterval(timer);
  }, []);
  const { deadline } = visit.feed;
  const seconds = deadline === null ? null : Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  const mover = room.game?.current ?? 0;
  const isOver = room.status === "finished";
  const isMine = !isOver && mover === visit.record?.seat;
  const name = shownName(room.players[mover].name);
  const whose = isOver ? "The game is over" : isMine ? "Your turn" : null;
  const clock = seconds === null ? "" : duration(seconds);
  useTitle(`${clock} ${whose ?? `${name}’s turn`}`.trim());

  return html`<div id="turn" class="turn-status ${isMine ? "mine" : ""}" style=${seatColour(mover)}>
    <p role="status">${whose ?? html`<bdi>${name}</bdi><span>’s turn</span>`}</p>
    ${
      seconds !== null &&
      html`<span
        id="clock"
        role="timer"
        aria-label="Time left"
        class=${seconds <= HURRY_SECONDS ? "hurry" : ""}
        >${clock}</span
      >`
    }
    ${children}
  </div>`;
}
