// The best move, and what each of the others costs.

import { html, useLayoutEffect } from "../../vendor/preact-htm.js";
import { describeAction, number, percent } from "../text.js";
import { Button, Failure } from "./controls.js";
import { Faces } from "./die.js";

export function Hint({ advice: { answer, error, retry }, isWatching, input, change }) {
  const shown = input.showsHint && answer;
  useLayoutEffect(() => {
    if (shown) change({ positions: shown.actions[0].positions });
  }, [shown]);

  let note = "See the best move, and what the others cost.";
  if (input.showsHint) note = shown ? summaryOf(shown) : "Thinking…";
  const ask = () => change({ showsHint: true, positions: answer?.actions[0].positions ?? [] });
  return html`<section class="card hint" aria-label="Best move">
    <div class="card-head">
      ${
        input.showsHint && error
          ? html`<${Failure} what="The hint" retry=${retry} />`
          : html`<p id="hint-note" class=${shown ? "" : "quiet"} aria-live="polite">${note}</p>`
      }
      <${Button} id="hint" why=${isWatching} onPress=${ask}>Hint<//>
    </div>
    ${
      shown?.actions?.length > 1 &&
      html`<ol class="advice">
        ${shown.actions.map((move) => html`<${Option} advice=${shown} ...${{ move, change }} />`)}
      </ol>`
    }
  </section>`;
}

function summaryOf(advice) {
  const [best, other] = advice.actions;
  return `${other || best.action.keep ? describeAction(best.action) : "Roll"}: ${figureFor(best, advice)}.`;
}

function Option({ move, advice, change }) {
  const { type, keep } = move.action;
  const verb = type === "bank" ? `Bank ${number(move.expected_points)}` : "Roll";
  return html`<li>
    <button onClick=${() => change({ positions: move.positions })}>
      ${keep && html`<${Faces} faces=${keep} />`}
      <span class="verb">${keep ? verb : describeAction(move.action)}</span>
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
