// Ways back to the games on the shelf.

import { html } from "../../vendor/preact-htm.js";
import { asOverrides } from "../draft.js";
import { isOver } from "../record.js";
import { number, title } from "../text.js";
import { Button } from "./controls.js";

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** With the `presets`, it can tell house rules from the preset that they began as. */
function summaryOf(record, presets) {
  const { players, winner } = record.reply.game;
  const scores = players.map(({ name, score }) => `${name} ${number(score)}`).join(", ");
  if (record.day) return `Challenge of ${record.day}: ${scores}`;
  const date = record.playedAt ? `, ${DATE.format(record.playedAt)}` : "";
  const result = winner !== null && players.length > 1 ? ` ${players[winner].name} won.` : "";
  const kind = isOver(record) ? "Finished" : "Unfinished";
  return `${kind}${date}: ${scores}.${result} ${rulesOf(record, presets)}.`;
}

function rulesOf({ preset: name, reply: { game } }, presets) {
  const { rounds, target } = game.rules;
  const preset = presets?.find((each) => each.name === name);
  const changed = preset ? Object.keys(asOverrides(game.rules, preset)) : [];
  const hasChanges = changed.some((rule) => !["preset", "target", "rounds"].includes(rule));
  const base = name ? title(name) + (hasChanges ? " with changes" : "") : "House rules";
  return `${base}, ${rounds ? `to round ${rounds}` : `to ${number(target)}`}`;
}

export function LastGame({ session }) {
  const [last] = session.shelf.games;
  if (!last) return null;
  return html`<p class="earlier">
    <span class="quiet">${summaryOf(last)}</span>
    <${Button} why=${session.isBusy} onPress=${() => session.begin(last)}>Back to the last game<//>
  </p>`;
}

export function EarlierGames({ games, rooms, presets, open, discard }) {
  if (!games.length && !rooms.length) return null;
  return html`<details>
    <summary>Earlier games</summary>
    ${rooms}
    <p class="quiet">When there is no more room, the oldest finished games go first.</p>
    ${games.map(
      (game, index) =>
        html`<p class="earlier">
          <span id="earlier-${index}" class="quiet">${summaryOf(game, presets)}</span>
          <${Button}
            aria-describedby="earlier-${index}"
            onPress=${() => discard(game, summaryOf(game, presets))}
          >
            Delete
          <//>
          <${Button} aria-describedby="earlier-${index}" onPress=${() => open(game)}>Open<//>
        </p>`,
    )}
  </details>`;
}
