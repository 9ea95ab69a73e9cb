// The best move, and what each of the others costs.

import { html } from "../../vendor/preact-htm.js";
import { byFace, describeAction, number, percent } from "../text.js";
import { Button, Failure } from "./controls.js";
import { Faces } from "./die.js";

const OPTIONS_IN_VIEW = 4;

export function Hint({
  game,
  advice: { answer, error, retry },
  isAsked,
  marks,
  isWatching,
  isBusy,
  change,
  onHint,
}) {
  const shown = isAsked && answer;
  let note = "See the best move, and what the others cost.";
  if (isAsked) note = shown ? summaryOf(shown, game.turn.dice, marks) : "Thinking…";

  const options = (shown ? shown.actions : []).map(
    (move) =>
      html`<${Option} advice=${shown} dice=${game.turn.dice} ...${{ move, marks, change }} />`,
  );
  const others = options.splice(OPTIONS_IN_VIEW);
  const ask = () => {
    if (error) retry();
    change({ showsHint: true, picked: null });
    onHint();
  };
  return html`<section class="card hint" aria-label="Best move">
    <div class="card-head">
      ${
        isAsked && error
          ? html`<${Failure} what="The hint" retry=${retry} />`
          : html`<p id="hint-note" class=${shown ? "" : "quiet"} aria-live="polite">${note}</p>`
      }
      <${Button} id="hint" why=${isWatching || isBusy} onPress=${ask}>Hint<//>
    </div>
    ${
      options.length > 1 &&
      html`<ol class="advice">
        ${options}
      </ol>`
    }
    ${
      others.length > 0 &&
      html`<details>
        <summary>${others.length} more</summary>
        <ol class="advice">
          ${others}
        </ol>
      </details>`
    }
  </section>`;
}

function summaryOf(advice, dice, marks) {
  const [best, other] = advice.actions;
  return `${other || best.action.keep ? describeAction(best.action, dice, marks) : "Roll"}: ${figureFor(best, advice)}.`;
}

function Option({ move, advice, dice, marks, change }) {
  const { action, positions } = move;
  const verb = action.type === "bank" ? `Bank ${number(move.expected_points)}` : "Roll";
  const kept = (values) => byFace(positions, dice).map((position) => values[position]);
  return html`<li>
    <button
      class=${move === advice.actions[0] ? "best" : ""}
      onClick=${() => change({ picked: positions })}
    >
      ${action.keep && html`<${Faces} faces=${kept(dice)} marks=${kept(marks)} />`}
      <span class="verb">${action.keep ? verb : describeAction(action)}</span>
      <span class="figure">${figureFor(move, advice)}</span>
    </button>
  </li>`;
}

function figureFor(move, advice) {
  const isBest = move === advice.actions[0];
  if (advice.win_chance !== null) {
    const about = advice.objective === "win" ? "" : "about ";
    const cost = percent(advice.win_chance - move.win_chance, 2);
    return isBest ? `${about}${percent(move.win_chance)} to win` : `costs ${cost}`;
  }
  const cost = advice.expected_points - move.expected_points;
  // A sure win goes first, and a sure loss last, whatever their points.
  return isBest || cost < 0 ? `${number(move.expected_points)} points` : `costs ${number(cost)}`;
}
