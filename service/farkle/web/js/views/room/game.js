// @ts-check
// A room’s game, on the same table as any other. It has no hints, chances or undo.

/** @import { Visit } from "../../rooms/visit.js" */
/** @import { Inquire, Room } from "../../types.js" */

import { html, useLayoutEffect } from "../../../vendor/preact-htm.js";
import { eventsOf } from "../../record.js";
import { useReview } from "../../reviewing.js";
import { linkToRoom } from "../../rooms/places.js";
import { sceneAfter } from "../../story.js";
import { tally } from "../../tally.js";
import { Button } from "../controls.js";
import { restFocus } from "../focus.js";
import { Log } from "../log.js";
import { Outcome } from "../result.js";
import { Review } from "../review.js";
import { Sheet } from "../sheet.js";
import { Stage } from "../stage.js";
import { Trouble, TurnStatus, useTitle } from "./status.js";

const RESIGNING = {
  heading: "Resign?",
  text: "You cannot win or come back after that. You can still watch.",
  yes: "Resign",
};

/** @param {{ visit: Visit, room: Room, confirm: Inquire }} props */
export function RoomGame({ visit, room, confirm }) {
  const { playback } = visit;
  /** @type {any} */
  const record = visit.record;
  const { game } = record.reply;
  const events = eventsOf(record.moves).slice(0, playback.shown);
  const scene = sceneAfter(record, events);
  const { rows, turns } = tally(record, events);
  const isOn = room.status === "playing";
  const isWatching = playback.isTrailing || !isOn || game.current !== record.seat;
  const own = game.players[record.seat];
  const resign = async () => (await confirm(RESIGNING)) && visit.leave();

  const table = html`
    <${TurnStatus} ...${{ visit, room }}>
      ${
        own?.active
          ? html`<${Button} why=${visit.isBusy || !isOn} onPress=${resign}>Resign<//>`
          : html`<span class="quiet">${own ? "You have left" : "You are watching"}</span>`
      }
    <//>
    <${Stage} session=${visit} advice=${{}} ...${{ playback, scene, isWatching }} />
  `;
  return html`<main aria-busy=${String(visit.isBusy)}>
    <div class="play">
      <${Trouble} visit=${visit} />
      ${isOn || playback.isTrailing ? table : html`<${Ending} ...${{ visit, room, scene, turns }} />`}
      <${Sheet} session=${visit} ...${{ rows, scene }} />
    </div>
    <div class="side"><${Log} ...${{ game, events, playback }} /></div>
  </main>`;
}

/** @param {{ visit: Visit, room: Room, scene: any, turns: any }} props */
function Ending({ visit, room, scene, turns }) {
  // Now every person's decisions are shown, and not only this player's.
  /** @type {any} */
  const record = { ...visit.record, levels: room.players.map(({ computer }) => computer) };
  const reviewed = useReview(record);
  useLayoutEffect(restFocus, []);
  useTitle(room.next_room ? "There is a rematch" : "The game is over");
  const rematch =
    record.seat >= 0
      ? html`<${Button}
          id="rematch"
          class="gold"
          why=${visit.isBusy}
          onPress=${() => visit.rematch()}
        >
          ${room.next_room ? "Join the rematch" : "Rematch"}
        <//>`
      : room.next_room && html`<a href=${linkToRoom(room.next_room)}>Go to the rematch</a>`;
  return html`<section id="review" class="card review" aria-labelledby="result-title">
    <div id="result" class="banner"><${Outcome} ...${{ record, scene }} />${rematch}</div>
    <${Review} ...${{ record, turns, reviewed }} />
  </section>`;
}
