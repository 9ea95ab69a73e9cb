// @ts-check
// The page of one room: its lobby, its game, or why there is neither.

/** @import { Inquire } from "../../types.js" */

import { html, useEffect, useMemo, useState } from "../../../vendor/preact-htm.js";
import { useCatalogue } from "../../asking.js";
import { Visit } from "../../rooms/visit.js";
import { Button } from "../controls.js";
import { Masthead } from "../masthead.js";
import { RulesDialog } from "../rules.js";
import { RoomGame } from "./game.js";
import { Lobby } from "./lobby.js";

/** @type {Record<string, string>} */
const PROBLEMS = {
  no_such_room:
    "This link has expired, or is incomplete. A room is deleted a week after its last move. Ask for a new link.",
  invalid_state: "This room’s game is signed with a key that this service no longer has.",
};
const NO_ROOMS = "There are no rooms here, so this link leads nowhere.";

/** @param {{ id: string, confirm: Inquire }} props */
export function RoomPage({ id, confirm }) {
  const [, redraw] = useState();
  /** @type {Visit} */
  const visit = useMemo(() => new Visit(id, () => redraw({})), []);
  useEffect(() => () => visit.close(), []);
  const [showsRules, setShowsRules] = useState(false);
  const { record, feed } = visit;
  const catalogue = useCatalogue(showsRules || Boolean(feed.room?.loaded_dice));

  let page = html`<${Note}
    >${feed.isCutOff ? "The room cannot be reached. Trying again…" : "Finding the room…"}<//
  >`;
  if (feed.problem) page = html`<${Note}>${PROBLEMS[feed.problem.code] ?? NO_ROOMS}<//>`;
  else if (record && feed.room?.game)
    page = html`<${RoomGame} room=${feed.room} ...${{ visit, confirm }} />`;
  else if (feed.room?.status === "finished") page = html`<${Note}>Everyone has left this room.<//>`;
  else if (record)
    page = html`<${Lobby} room=${feed.room} named=${catalogue.answer?.named} visit=${visit} />`;

  return html`
    <${Masthead}>
      <a href="#">My own games</a>
      <${Button} why=${!record} onPress=${() => setShowsRules(true)}>Rules<//>
    <//>
    ${page}
    ${showsRules && html`<${RulesDialog} ...${{ record, catalogue }} close=${() => setShowsRules(false)} />`}
  `;
}

/** @param {{ children: any }} props */
const Note = ({ children }) =>
  html`<main aria-busy="false">
    <div class="play"><p id="room-note" class="card" role="status">${children}</p></div>
  </main>`;
