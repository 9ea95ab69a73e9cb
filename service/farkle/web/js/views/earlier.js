// Ways back to the games on the shelf.

import { html } from "../../vendor/preact-htm.js";
import { isOver } from "../record.js";
import { MOST_GAMES } from "../shelf.js";
import { number } from "../text.js";
import { Button } from "./controls.js";

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

function summaryOf(record) {
  const scores = record.reply.game.players.map(({ name, score }) => `${name} ${number(score)}`);
  const kind = record.day
    ? `Challenge of ${record.day}`
    : isOver(record)
      ? "Finished"
      : "Unfinished";
  const date = record.playedAt && !record.day ? `, ${DATE.format(record.playedAt)}` : "";
  return `${kind}${date}: ${scores.join(", ")}`;
}

export function LastGame({ session }) {
  const [last] = session.shelf.games;
  if (!last) return null;
  return html`<p class="earlier">
    <span class="quiet">${summaryOf(last)}</span>
    <${Button} why=${session.isBusy} onPress=${() => session.begin(last)}>Back to the last game<//>
  </p>`;
}

export function EarlierGames({ games, open }) {
  if (!games.length) return null;
  return html`<details>
    <summary>Earlier games</summary>
    <p class="quiet">The last ${MOST_GAMES} are kept.</p>
    ${games.map(
      (game, index) =>
        html`<p class="earlier">
          <span id="earlier-${index}" class="quiet">${summaryOf(game)}</span>
          <${Button} aria-describedby="earlier-${index}" onPress=${() => open(game)}>Open<//>
        </p>`,
    )}
  </details>`;
}
