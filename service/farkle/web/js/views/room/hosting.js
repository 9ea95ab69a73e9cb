// @ts-check
// The dialog that opens a room.

import { html, useLayoutEffect, useRef, useState } from "../../../vendor/preact-htm.js";
import { call } from "../../api.js";
import { loadDraft, readDraft, saveDraft } from "../../draft.js";
import { keepPlace, linkToRoom } from "../../rooms/places.js";
import { Failure, Fault, Field, submits } from "../controls.js";
import { Dialog } from "../dialog.js";
import { LoadoutFields } from "../loadout-fields.js";
import { RuleChoice } from "../rule-choice.js";
import { faultsOf, moveOnAtEnter, showFirstFault } from "../setup.js";

export const CLOCKS = new Map([
  [30, "30 seconds"],
  [60, "1 minute"],
  [180, "3 minutes"],
  [3600, "1 hour"],
  [86_400, "1 day"],
  [0, "No clock"],
]);
// They are kept with the draft of a new game, whose rules a room shares.
const UNTOUCHED = { ownName: "", ownDice: [], seconds: 60, allowsLoadedDice: false };

/** @param {any} draft */
function readRoomDraft(draft) {
  const { ownName: name, ownDice, seconds, allowsLoadedDice } = draft;
  const players = [{ name, dice: allowsLoadedDice ? ownDice : [] }];
  const { request, setup, faults } = readDraft({ ...draft, players });
  const body = {
    name: request.players[0],
    // So that a guest may bring any of the named dice.
    rules: { ...(allowsLoadedDice && { jokers: true }), ...request.rules },
    seconds_per_move: seconds,
    loaded_dice: allowsLoadedDice,
    loadout: request.loadouts?.[0],
  };
  return { body, dieNames: setup.dieNames[0], faults };
}

/** @param {{ catalogue: any, close: () => void }} props */
export function HostingDialog({ catalogue, close }) {
  const [draft, setDraft] = useState(() => ({ ...UNTOUCHED, ...loadDraft() }));
  const [{ faults, isOpening }, setProgress] = useState({ faults: {}, isOpening: false });
  const { body, dieNames, faults: unread } = readRoomDraft(draft);
  const isWanted = useRef(true);
  useLayoutEffect(() => () => (isWanted.current = false), []);
  useLayoutEffect(showFirstFault, [faults]);

  /** @param {object} changes */
  const change = (changes) => {
    setDraft({ ...draft, ...changes });
    saveDraft({ ...draft, ...changes });
    setProgress({ faults: {}, isOpening });
  };
  const open = async () => {
    if (isOpening) return;
    if (Object.keys(unread).length) return setProgress({ faults: { ...unread } });
    setProgress({ faults: {}, isOpening: true });
    const reply = await call("rooms", body).catch((error) => error);
    if (!isWanted.current) return;
    if (reply instanceof Error)
      return setProgress({ faults: faultsOf(reply, catalogue.answer?.rules ?? {}) });
    const { token, room } = reply;
    keepPlace({ id: room.id, token, name: body.name, firstVersion: room.version, dieNames });
    location.href = linkToRoom(room.id);
  };

  const hasUnreadRules = Object.keys(unread).some((pointer) => pointer.startsWith("/rules"));
  const chosenRules = hasUnreadRules ? null : body.rules;
  const preset = catalogue.answer?.presets.find(
    (/** @type {any} */ each) => each.name === draft.preset,
  );
  return html`<${Dialog} id="setup" heading="Play with friends" close=${close}>
    <form novalidate onKeyDown=${moveOnAtEnter} onSubmit=${submits(open)}>
      <p class="quiet">
        You get a link to send. Everyone plays on their own phone, with no account.
      </p>
      <${Field}
        id="own-name"
        label="Your name"
        maxlength="64"
        value=${draft.ownName}
        fault=${faults["/players/0"]}
        onText=${(/** @type {string} */ ownName) => change({ ownName })}
      />
      <div class="field">
        <label for="seconds">Time for each move</label>
        <select
          id="seconds"
          value=${draft.seconds}
          onChange=${(/** @type {any} */ { target }) => change({ seconds: Number(target.value) })}
        >
          ${[...CLOCKS].map(([seconds, label]) => html`<option value=${seconds}>${label}</option>`)}
        </select>
      </div>
      <label class="inline">
        <input
          type="checkbox"
          checked=${draft.allowsLoadedDice}
          onChange=${() => change({ allowsLoadedDice: !draft.allowsLoadedDice })}
        />
        Players may bring loaded dice
      </label>
      ${
        draft.allowsLoadedDice &&
        preset &&
        html`<${LoadoutFields}
          id="own-dice"
          typed=${draft.ownDice}
          count=${draft.edits.dice_count ?? preset.rules.dice_count}
          named=${catalogue.answer.named}
          rules=${chosenRules}
          fault=${faults["/loadouts/0"]}
          load=${(/** @type {object[]} */ ownDice) => change({ ownDice })}
        />`
      }
      ${catalogue.error && html`<${Failure} what="The rules" retry=${catalogue.retry} />`}
      ${catalogue.answer && html`<${RuleChoice} ...${{ ...catalogue.answer, chosenRules, draft, faults, change }} />`}
      <div class="buttons finish">
        <${Fault} id="setup">${faults[""]}<//>
        <button type="button" onClick=${close}>Cancel</button>
        <button class="primary" aria-disabled=${String(Boolean(isOpening))}>
          ${isOpening ? "Opening…" : "Get the link"}
        </button>
      </div>
    </form>
  <//>`;
}
