// The rules of the game in progress, as the service describes them.

import { html } from "../../vendor/preact-htm.js";
import { useRuleSheet } from "../asking.js";
import { asOverrides, linkTo } from "../draft.js";
import { CUSTOM, marksOf } from "../loadouts.js";
import { number, title } from "../text.js";
import { CopyButton, Failure } from "./controls.js";
import { Dialog } from "./dialog.js";
import { Faces } from "./die.js";

export function RulesDialog({ record, catalogue, close }) {
  const { rules } = record.reply.game;
  const sheet = useRuleSheet(rules);
  const preset = catalogue.answer?.presets.find(({ name }) => name === record.preset);
  const overrides = preset ? asOverrides(rules, preset) : rules;
  const isChanged = Object.keys(overrides).length > 1;
  const name = preset ? `: ${title(preset.name)}${isChanged ? ", with changes" : ""}` : "";

  const failed = [sheet, catalogue].filter(({ error }) => error);
  const retry = () => failed.forEach((each) => each.retry());
  let body = html`<p class="quiet">Loading…</p>`;
  if (failed.length) body = html`<${Failure} what="The rules" retry=${retry} />`;
  else if (sheet.answer) body = html`<${RuleSheet} ...${sheet.answer} record=${record} />`;
  return html`<${Dialog} id="rules" heading="Rules${name}" close=${close}>
    <div class="rules" tabindex="-1" autofocus>${body}</div>
    <div class="buttons finish">
      <${CopyButton} text=${linkTo(overrides)} why=${!catalogue.answer}>Copy a link<//>
      <button class="primary" onClick=${close}>Close</button>
    </div>
  <//>`;
}

const RuleSheet = ({ melds, notes, record }) => html`
  <p>
    Keep some dice that score, and then bank the turn or roll the rest. A throw that scores nothing
    is a <em>farkle</em>, and loses the turn’s points. If you keep every die, you have${" "}
    <em>hot dice</em>, and get them all back to roll.
  </p>
  <ul>
    ${notes.map(({ text }) => html`<li>${text}</li>`)}
  </ul>
  <h3>What scores</h3>
  <ol class="melds">
    ${melds.map(
      ({ kind, dice, points, any_face }) =>
        html`<li>
          <${Faces} faces=${dice} /><span>${title(kind)}${any_face && ", any face"}</span
          ><b>${number(points)}</b>
        </li>`,
    )}
  </ol>
  <p class="quiet">
    The faces shown for pairs, triplets and full houses are examples. Dice score by their best split
    into these, so a meld is left out where a split always beats it.
  </p>
  ${record.reply.game.players.map((player, seat) => player.loadout && html`<${Loadout} ...${{ ...player, record, seat }} />`)}
`;

function Loadout({ name, loadout, record, seat }) {
  const dice = marksOf(record, seat, [...loadout.keys()]).map((mark, index) => {
    const { weights, joker } = loadout[index];
    const inFull = `weights ${weights.join(" ")}${joker ? `, joker ${joker}` : ""}`;
    return `${mark.letter}: ${mark.name === CUSTOM ? inFull : mark.name}`;
  });
  return html`<h3>Dice for <bdi>${name}</bdi></h3>
    <p>${dice.join(" · ")}</p>`;
}
