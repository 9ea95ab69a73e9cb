// The rules of a new game: a preset, and any changes to it.

import { html } from "../../vendor/preact-htm.js";
import { useIdleRules } from "../asking.js";
import { withRules } from "../draft.js";
import { title } from "../text.js";
import { Button } from "./controls.js";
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
    "add_to_triple",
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
  "Keeping and banking": ["minimum_bank", "must_keep_all", "forced_hot_dice", "roll_after_triple"],
  "Between players": ["piggyback", "rising_minimum", "bumping"],
  Jokers: ["jokers", "lone_jokers"],
  Farkles: [
    "farkle_penalty",
    "farkles_strike_bank",
    "farkle_streak",
    "penalty_stops_at_zero",
    "toxic_twos",
    "no_score",
  ],
  "How the game ends": ["rounds", "equal_turns", "playoff", "exact_target", "instant_win_faces"],
};
const OTHERS = "Other rules";
const MELD_GROUPS = Object.keys(GROUPS).slice(0, 2);

const listed = (names) => names.map(title).join(", ");

function grouped(names) {
  const placed = [COMMON, ...Object.values(GROUPS)].flat();
  return Object.entries({ ...GROUPS, [OTHERS]: names.filter((name) => !placed.includes(name)) });
}

/** Changes belong to their preset. Choosing another sets them aside, and offers them again. */
export function RuleChoice({ presets, rules, chosenRules, draft, faults, change }) {
  const { edits, setAside } = draft;
  const changed = Object.keys(edits);
  const idle = useIdleRules(changed.length ? chosenRules : null);
  const choose = (preset) =>
    change(
      withRules(draft, setAside.find((its) => its.preset === preset) ?? { preset, edits: {} }),
    );
  const takeUp = () => {
    change({ edits: { ...setAside[0].edits, ...edits }, setAside: setAside.slice(1) });
    document.getElementById("preset").focus();
  };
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
      isIdle=${idle.includes(name)}
      fault=${faults[`/rules/${name}`]}
      set=${(value) => edit(name, value)}
    />`;

  const changedInVain = changed.filter((name) => idle.includes(name));
  const description = preset?.description ?? "Choose a preset.";
  return html`
    <div class="field">
      <label for="preset">Preset</label>
      <select id="preset" value=${draft.preset} onChange=${({ target }) => choose(target.value)}>
        ${presets.map(({ name }) => html`<option value=${name}>${title(name)}</option>`)}
      </select>
      <p class="quiet">${changed.length > 0 && "Before your changes: "}${description}</p>
    </div>
    ${
      setAside.length > 0 &&
      html`<p id="set-aside" class="changes">
        <span>
          Your changes to ${title(setAside[0].preset)} are set aside:${" "}
          ${listed(Object.keys(setAside[0].edits))}.
        </span>
        <${Button} onPress=${takeUp}>Use them here<//>
      </p>`
    }
    ${
      preset &&
      html`<details id="rule-form">
        <summary>Change the rules</summary>
        ${COMMON.map(field)}
        ${grouped(Object.keys(rules)).map(
          ([heading, names]) =>
            html`<details class="rule-group">
              <summary>${heading}</summary>
              ${MELD_GROUPS.includes(heading) && html`<p class="quiet">0 turns a meld off.</p>`}
              ${names.map(field)}
            </details>`,
        )}
      </details>`
    }
    ${
      changed.length > 0 &&
      html`<p id="changed" class="changes">
        <span role="status">
          Changed: ${listed(changed)}.${" "}
          ${changedInVain.length > 0 && html`<b>No effect here: ${listed(changedInVain)}.</b>`}
        </span>
        <${Button} onPress=${reset}>Reset<//>
      </p>`
    }
  `;
}
