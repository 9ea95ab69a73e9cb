// @ts-check
// A room before its start: who is there, the invitation, and a way to join.

/** @import { Visit } from "../../rooms/visit.js" */
/** @import { NamedDie, Room } from "../../types.js" */

import { html, useState } from "../../../vendor/preact-htm.js";
import { loadDraft, saveDraft } from "../../draft.js";
import { readLoadout } from "../../loadouts.js";
import { shownName } from "../../rooms/record.js";
import { listOf, nameFault, number } from "../../text.js";
import { Button, Field, submits } from "../controls.js";
import { LoadoutFields } from "../loadout-fields.js";
import { LEVELS } from "../seats.js";
import { CLOCKS } from "./hosting.js";
import { Invitation } from "./invitation.js";
import { Trouble, useTitle } from "./status.js";

const TIME_OUTS = "Running out of time is a farkle, and after three in a row you are out.";

/** @param {{ visit: Visit, room: Room, named?: NamedDie[] }} props */
export function Lobby({ visit, room, named }) {
  const isIn = Boolean(visit.place?.firstVersion);
  const { rounds, target } = room.rules;
  const length = rounds ? `${rounds} rounds` : `To ${number(target)} points`;
  const seconds = room.seconds_per_move;
  const clock = seconds ? `${CLOCKS.get(seconds) ?? `${seconds} seconds`} a move` : "no clock";
  useTitle(`${room.players.length} waiting to play`);
  return html`<main aria-busy=${String(visit.isBusy)}>
    <div class="play">
      <${Trouble} visit=${visit} />
      <section id="lobby" class="card lobby" aria-labelledby="lobby-title">
        <h2 id="lobby-title"><bdi>${shownName(room.host)}</bdi>’s room</h2>
        <p class="quiet">
          ${length}, with ${clock}. The order of play is random. ${seconds > 0 && TIME_OUTS}
        </p>
        ${isIn ? html`<${Starting} ...${{ visit, room }} />` : html`<${JoinForm} ...${{ visit, room, named }} />`}
        <${Guests} ...${{ visit, room }} />
      </section>
    </div>
    <div class="side">${isIn && html`<${Invitation} id=${room.id} />`}</div>
  </main>`;
}

/**
 * They come last, so that no button moves when someone joins.
 * @param {{ visit: Visit, room: Room }} props
 */
function Guests({ visit, room }) {
  const computers = (visit.isHost && visit.place?.computers) || [];
  /**
   * @param {string} name
   * @param {string} remark
   * @param {(() => void) | false} remove
   */
  const row = (name, remark, remove) =>
    html`<li key=${name + remark}>
      <bdi>${name}</bdi><span class="quiet">${remark}</span>
      ${remove && html`<${Button} aria-label="Remove ${name}" why=${visit.isBusy} onPress=${remove}>×<//>`}
    </li>`;
  return html`<ul id="guests" class="guests" aria-label="Players" aria-live="polite">
    ${room.players.map(({ name, loadout }) => {
      const isMe = Boolean(visit.place?.firstVersion) && name === visit.place?.name;
      const remarks = [isMe && "you", name === room.host && "host", loadout && "loaded dice"];
      const remove = visit.isHost && !isMe && (() => visit.remove(name));
      return row(shownName(name), remarks.filter(Boolean).join(", "), remove);
    })}
    ${computers.map((level, index) =>
      row(LEVELS[/** @type {keyof LEVELS} */ (level)], `computer ${index + 1}`, () =>
        visit.setComputers(computers.filter((_, other) => other !== index)),
      ),
    )}
  </ul>`;
}

/** @param {{ visit: Visit, room: Room }} props */
function Starting({ visit, room }) {
  const { computers = [], awaited = [] } = visit.place ?? {};
  const missing = awaited.filter((name) => !room.players.some((player) => player.name === name));
  const isAlone = room.players.length + computers.length < 2;
  let news = isAlone
    ? "Send the link to your friends, or add a computer."
    : "Start when everyone is here.";
  if (!visit.isHost) news = `${shownName(room.host)} will start the game, and may add computers.`;
  if (missing.length)
    news = `Waiting for ${listOf(missing.map(shownName))}. The rematch then starts by itself.`;
  return html`
    ${
      visit.isHost &&
      html`<div class="add-computer" role="group" aria-label="Add a computer">
        <span>Add a computer:</span>
        ${Object.keys(LEVELS).map(
          (level) =>
            html`<${Button} onPress=${() => visit.setComputers([...computers, level])}
              >${level}<//
            >`,
        )}
      </div>`
    }
    <p id="lobby-news" role="status">${news}</p>
    <div class="buttons">
      <${Button} why=${visit.isBusy} onPress=${() => visit.leave()}>Leave<//>
      ${
        visit.isHost &&
        html`<${Button}
          class="primary"
          why=${visit.isBusy || isAlone}
          aria-describedby="lobby-news"
          onPress=${visit.start}
        >
          Start the game
        <//>`
      }
    </div>
  `;
}

/** @param {{ visit: Visit, room: Room, named?: NamedDie[] }} props */
function JoinForm({ visit, room, named }) {
  const [name, setName] = useState(() => loadDraft().ownName ?? "");
  const [dice, setDice] = useState([]);
  const [faults, setFaults] = useState({});
  const join = () => {
    const loadout = readLoadout(dice);
    const found = {
      name: nameFault(
        name,
        room.players.map((player) => player.name),
      ),
      dice: !loadout && "Enter each weight as a whole number.",
    };
    setFaults(found);
    if (found.name || !loadout) return document.getElementById("own-name")?.focus();
    saveDraft({ ...loadDraft(), ownName: name });
    const dieNames = dice.map((/** @type {NamedDie} */ die) => die.name ?? null);
    visit.join({ name: name.trim(), loadout, dieNames });
  };
  return html`<form novalidate onSubmit=${submits(join)}>
    <${Field}
      id="own-name"
      label="Your name"
      maxlength="64"
      value=${name}
      fault=${faults.name}
      onText=${setName}
    />
    ${
      room.loaded_dice &&
      named &&
      html`<${LoadoutFields}
        id="own-dice"
        typed=${dice}
        count=${room.rules.dice_count}
        rules=${room.rules}
        fault=${faults.dice}
        load=${setDice}
        named=${named}
      />`
    }
    <div class="buttons">
      <button class="primary" aria-disabled=${String(visit.isBusy)}>
        ${visit.isBusy ? "Joining…" : "Join"}
      </button>
    </div>
  </form>`;
}
