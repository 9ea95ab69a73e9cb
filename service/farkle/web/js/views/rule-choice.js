// The rules of a new game: a preset, and any changes to it.

import { html } from "../../vendor/preact-htm.js";
import { title } from "../text.js";
import { RuleField } from "./rule-fields.js";

const COMMON = ["target", "opening_score", "final_round"];
// A rule that is in none of these goes under `OTHERS`.
const GROUPS = {
  "Singles and alike dice": [
    "single",
    "three_of_a_kind",
    "four_of_a_kind",
    "five_of_a_kind",
    "six_of_a_kind",
  ],
  "Runs, pairs and full houses": [
    "run",
    "low_run",
    "high_run",
    "three_pairs",
    "repeated_pairs",
    "four_and_pair",
    "two_triplets",
    "full_house",
    "full_house_bonus",
  ],
  "Keeping and banking": ["minimum_bank", "must_keep_all", "forced_hot_dice", "piggyback"],
  Farkles: ["farkle_penalty", "farkle_streak", "penalty_stops_at_zero", "toxic_twos", "no_score"],
  "How the game ends": ["rounds", "equal_turns", "playoff", "exact_target", "instant_win_faces"],
};
const OTHERS = "Other rules";

function grouped(names) {
  const placed = [COMMON, ...Object.values(GROUPS)].flat();
  return Object.entries({ ...GROUPS, [OTHERS]: names.filter((name) => !placed.includes(name)) });
}

/** Changed rules stay as they are when the preset changes, until they are reset. */
export function RuleChoice({ presets, rules, draft, faults, change }) {
  const { edits } = draft;
  const preset = presets.find(({ name }) => name === draft.preset);
  const edit = (name, value) => {
    const { [name]: _, ...others } = edits;
    const isAsPreset = String(value) === String(preset.rules[name]);
    change({ edits: isAsPreset ? others : { ...edits, [name]: value } });
  };
  const reset = () => {
    change({ edits: {} });
    document.getElementById("preset").focus();
  };
  const field = (name) =>
    html`<${RuleField}
      key=${name}
      name=${name}
      schema=${rules[name]}
      value=${edits[name] ?? preset.rules[name]}
      isChanged=${name in edits}
      fault=${faults[`/rules/${name}`]}
      set=${(value) => edit(name, value)}
    />`;

  const changed = Object.keys(edits).map(title);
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
      preset &&
      html`<details id="rule-form">
        <summary>Change the rules</summary>
        ${COMMON.map(field)}
        ${grouped(Object.keys(rules)).map(
          ([heading, names]) =>
            html`<details class="rule-group">
              <summary>${heading}</summary>
              ${names.map(field)}
            </details>`,
        )}
      </details>`
    }
    ${
      changed.length > 0 &&
      html`<p id="changed" class="changes">
        <span>Changed: ${changed.join(", ")}.</span>
        <button type="button" onClick=${reset}>Reset</button>
      </p>`
    }
  `;
}
