// The new game dialog.

import { html, useLayoutEffect, useRef, useState } from "../../vendor/preact-htm.js";
import { Refused, call } from "../api.js";
import { linkTo, loadDraft, readDraft, saveDraft, withFittingNames, withRules } from "../draft.js";
import { newRecord } from "../record.js";
import { allPlaces } from "../rooms/places.js";
import { plainWords, title } from "../text.js";
import { CopyButton, Failure, Fault, Field, submits } from "./controls.js";
import { Dialog } from "./dialog.js";
import { EarlierGames } from "./earlier.js";
import { useInputFor } from "./input.js";
import { FriendsOffer, roomLine } from "./room/list.js";
import { RuleChoice } from "./rule-choice.js";
import { Seats } from "./seats.js";

// The pointers that have a field to show their fault beside. Any other is shown by the buttons.
const FIELD = /^\/((players|loadouts)\/\d+|rules\/\w+|seed)/;

export function SetupDialog({ shared, session, catalogue, close, host }) {
  const [asOpened] = useState(loadDraft);
  const [draft, setDraft] = useState(shared?.preset ? withRules(asOpened, shared) : asOpened);
  const { request, setup, faults: unread } = readDraft(draft);
  const [tries, setTries] = useState(0);
  // What the service says of one draft does not hold for the next.
  const [{ refused, isStarting }, note] = useInputFor(draft, { refused: {}, isStarting: false });
  const isDamaged = shared?.isDamaged && !tries;
  const faults = { "": isDamaged && "That link is damaged.", ...(tries && unread), ...refused };

  // Escape and a reload keep what was filled in. Only Cancel takes it back.
  const change = (changes) => {
    setDraft({ ...draft, ...changes });
    saveDraft({ ...draft, ...changes });
  };
  const cancel = () => {
    saveDraft(asOpened);
    close();
  };
  useLayoutEffect(showFirstFault, [tries]);

  // An answer that comes after Cancel, or after another edit, starts nothing.
  const wanted = useRef();
  useLayoutEffect(() => {
    wanted.current = draft;
    return () => (wanted.current = null);
  }, [draft]);
  const begin = async (record, yes) => {
    if (!(await session.mayLeave(yes))) return false;
    close();
    session.begin(record);
    return true;
  };
  const start = async () => {
    if (Object.keys(unread).length) return setTries(tries + 1);
    if (isStarting) return;
    note({ refused: {}, isStarting: true });
    let exchange;
    const reply = await call("games", request, (seen) => (exchange = seen)).catch((error) => error);
    if (wanted.current !== draft) return;
    if (reply instanceof Error) {
      note({ refused: faultsOf(reply, catalogue.answer?.rules ?? {}), isStarting: false });
      return setTries(tries + 1);
    }
    if (await begin(newRecord(reply, { ...setup, exchange }), "Start the new game"))
      saveDraft(draft);
    note({ isStarting: false });
  };

  const hasUnreadRules = Object.keys(unread).some((pointer) => pointer.startsWith("/rules"));
  const chosenRules = hasUnreadRules ? null : request.rules;
  const shown = { ...catalogue.answer, chosenRules, draft, faults, change };
  return html`<${Dialog} id="setup" heading="New game" close=${close}>
    <form novalidate onKeyDown=${moveOnAtEnter} onSubmit=${submits(start)}>
      ${shared?.preset && html`<p id="from-link">The link brings its rules: ${title(shared.preset)}${Object.keys(shared.edits).length > 0 && ", with changes"}. Your own are kept.</p>`}
      ${host && html`<${FriendsOffer} host=${host} />`}
      <${Modes} ...${shown} />
      <${Seats} ...${shown} />
      ${catalogue.error && html`<${Failure} what="The rules" retry=${catalogue.retry} />`}
      ${catalogue.answer && html`<${RuleChoice} ...${shown} />`}
      ${
        !draft.realDice &&
        html`<${Field}
          id="seed"
          label="Seed, to repeat a game"
          placeholder="Optional"
          value=${draft.seed}
          fault=${faults["/seed"]}
          onText=${(seed) => change({ seed })}
        />`
      }
      <${CopyButton} text=${linkTo(request.rules)} why=${hasUnreadRules}
        >Copy a link to these rules<//
      >
      <${EarlierGames}
        games=${session.shelf.games}
        rooms=${host ? allPlaces().map(roomLine) : []}
        presets=${catalogue.answer?.presets}
        open=${(game) => begin(game, "Open the other")}
        discard=${(game, summary) => session.discard(game, summary)}
      />
      <div class="buttons finish">
        <${Fault} id="setup">${faults[""]}<//>
        <button type="button" onClick=${cancel}>Cancel</button>
        <button class="primary" aria-disabled=${String(isStarting)}>
          ${isStarting ? "Starting…" : "Start"}
        </button>
      </div>
    </form>
  <//>`;
}

/** Enter in a field goes to the next one, and at last to Start. It never starts a half-made game. */
export function moveOnAtEnter(event) {
  const { key, target, currentTarget: form, isComposing } = event;
  if (key !== "Enter" || isComposing || target.localName !== "input") return;
  event.preventDefault();
  const stops = [...form.querySelectorAll("input, .finish .primary")];
  const isOpen = (stop) => !stop.closest("details:not([open])");
  const next = stops.slice(stops.indexOf(target) + 1).find(isOpen);
  next.focus();
  if (next.type === "text") next.select();
}

const Modes = ({ draft, change }) =>
  html`<fieldset class="modes">
    <legend>Dice</legend>
    ${Object.entries({ "On the screen": false, "Real dice: keep score": true }).map(
      ([label, realDice]) =>
        html`<label>
          <input
            type="radio"
            name="dice"
            checked=${draft.realDice === realDice}
            onChange=${() => change(withFittingNames({ ...draft, realDice }))}
          />
          ${label}
        </label>`,
    )}
  </fieldset>`;

export function showFirstFault() {
  const first = document.querySelector("#setup [aria-invalid=true]");
  for (const details of document.querySelectorAll("#setup details")) {
    details.open ||= details.contains(first);
  }
  first?.focus();
}

export function faultsOf(error, knownRules) {
  if (!(error instanceof Refused)) return { "": `${error.message} Try again.` };
  const faults = (error.problem.errors ?? [{ pointer: "", detail: error.message }]).map(
    ({ pointer, detail }) => {
      const [field = ""] = pointer.match(FIELD) ?? [];
      const isShown = !field.startsWith("/rules/") || field.slice("/rules/".length) in knownRules;
      return [isShown ? field : "", plainWords(detail)];
    },
  );
  return Object.fromEntries(faults);
}
