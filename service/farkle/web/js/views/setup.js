// The new game dialog.

import { html, useLayoutEffect, useState } from "../../vendor/preact-htm.js";
import { Refused, call } from "../api.js";
import { linkTo, loadDraft, readDraft, saveDraft } from "../draft.js";
import { plainWords, title } from "../text.js";
import { CopyButton, Failure, Fault, Field, submits } from "./controls.js";
import { Dialog } from "./dialog.js";
import { RuleFields } from "./rule-fields.js";

const LEVELS = { easy: "Easy computer", normal: "Normal computer", best: "Best computer" };
// The pointers that have a field to show their fault beside. Any other is shown by the buttons.
const FIELD = /^\/(players\/\d+|rules\/\w+|seed)/;

export function SetupDialog({ shared, session, catalogue, mayReplaceGame, close }) {
  const [draft, setDraft] = useState(() => ({ ...loadDraft(), ...(!shared?.isDamaged && shared) }));
  const [faults, setFaults] = useState({ "": shared?.isDamaged && "That link is damaged." });
  const [isStarting, setStarting] = useState(false);
  const change = (changes) => {
    saveDraft({ ...draft, ...changes });
    setDraft({ ...draft, ...changes });
  };
  useLayoutEffect(() => {
    const first = document.querySelector("#setup [aria-invalid=true]");
    first?.closest("details")?.setAttribute("open", "");
    first?.focus();
  }, [faults]);

  const start = async () => {
    const { request, levels, faults } = readDraft(draft);
    setFaults(faults);
    if (Object.keys(faults).length || isStarting) return;
    setStarting(true);
    try {
      let exchange;
      const reply = await call("games", request, (seen) => (exchange = seen));
      if (!(await mayReplaceGame())) return;
      close();
      session.begin(reply, levels, exchange);
    } catch (error) {
      setFaults(faultsOf(error, catalogue.answer?.rules ?? {}));
    } finally {
      setStarting(false);
    }
  };

  const { request, faults: unread } = readDraft(draft);
  const hasUnreadRules = Object.keys(unread).some((pointer) => pointer.startsWith("/rules"));
  return html`<${Dialog} id="setup" heading="New game" close=${close}>
    <form novalidate onSubmit=${submits(start)}>
      <fieldset class="modes">
        <legend>Dice</legend>
        ${Object.entries({ "On the screen": false, "Real dice: keep score": true }).map(
          ([label, realDice]) =>
            html`<label>
              <input
                type="radio"
                name="dice"
                checked=${draft.realDice === realDice}
                onChange=${() => change({ realDice })}
              />
              ${label}
            </label>`,
        )}
      </fieldset>
      <${Seats} most=${catalogue.answer?.mostPlayers} ...${{ draft, faults, change }} />
      ${catalogue.error && html`<${Failure} what="The rules" retry=${catalogue.retry} />`}
      ${catalogue.answer && html`<${RuleChoice} ...${{ ...catalogue.answer, draft, faults, change }} />`}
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
      <div class="buttons finish">
        <${Fault} id="setup">${faults[""]}<//>
        <button type="button" onClick=${close}>Cancel</button>
        <button class="primary">Start</button>
      </div>
    </form>
  <//>`;
}

function faultsOf(error, knownRules) {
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

function Seats({ draft: { players, realDice }, most, faults, change }) {
  const update = (seat, changes) =>
    change({ players: players.map((p, s) => (s === seat ? { ...p, ...changes } : p)) });
  const add = () => {
    const names = players.map((_, index) => `Player ${players.length + 1 + index}`);
    const name = names.find((each) => players.every((player) => player.name !== each)) ?? "";
    change({ players: [...players, { name, level: null }] });
  };
  const remove = (seat) => {
    change({ players: players.filter((_, s) => s !== seat) });
    document.getElementById("add-player").focus();
  };
  return html`
    ${players.map(
      ({ name, level }, seat) =>
        html`<div class="beside seat">
          <${Field}
            id="name-${seat}"
            label="Player ${seat + 1}"
            value=${name}
            fault=${faults[`/players/${seat}`]}
            onText=${(name) => update(seat, { name })}
          />
          ${
            !realDice &&
            html`<select
              aria-label="Who plays seat ${seat + 1}"
              value=${level ?? ""}
              onChange=${({ target }) => update(seat, { level: target.value || null })}
            >
              <option value="">Person</option>
              ${Object.entries(LEVELS).map(([value, label]) => html`<option value=${value}>${label}</option>`)}
            </select>`
          }
          ${
            players.length > 1 &&
            html`<button
              type="button"
              aria-label="Remove player ${seat + 1}"
              onClick=${() => remove(seat)}
            >
              ×
            </button>`
          }
        </div>`,
    )}
    <button
      id="add-player"
      type="button"
      aria-disabled=${String(players.length >= most)}
      onClick=${() => players.length >= most || add()}
    >
      Add a player
    </button>
  `;
}

/** Changed rules stay as they are when the preset changes, until they are reset. */
function RuleChoice({ presets, rules, draft, faults, change }) {
  const preset = presets.find(({ name }) => name === draft.preset);
  const edit = (name, value) => {
    const { [name]: _, ...others } = draft.edits;
    change({
      edits: String(value) === String(preset?.rules[name]) ? others : { ...others, [name]: value },
    });
  };
  const changed = Object.keys(draft.edits).map(title);
  return html`
    <div class="field">
      <label for="preset">Preset</label>
      <select
        id="preset"
        value=${draft.preset}
        onChange=${({ target }) => change({ preset: target.value })}
      >
        ${presets.map(({ name }) => html`<option value=${name}>${title(name)}</option>`)}
      </select>
      <p class="quiet">${preset?.description ?? "Choose a preset."}</p>
    </div>
    ${
      changed.length > 0 &&
      html`<p id="changed" class="changes">
        <span>Changed: ${changed.join(", ")}.</span>
        <button
          type="button"
          onClick=${() => {
            change({ edits: {} });
            document.getElementById("preset").focus();
          }}
        >
          Reset
        </button>
      </p>`
    }
    <details>
      <summary>Change the rules</summary>
      ${preset && html`<${RuleFields} schemas=${rules} values=${preset.rules} edits=${draft.edits} ...${{ faults, edit }} />`}
    </details>
  `;
}
