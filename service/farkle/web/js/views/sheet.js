// The score sheet. With real dice, totals are entered on it, and any can be tapped to change it.

import { html } from "../../vendor/preact-htm.js";
import { isOver, keepsScore } from "../record.js";
import { UndoButton } from "./controls.js";
import { Correction } from "./corrections.js";
import { Grid } from "./grid.js";
import { useInputFor } from "./input.js";
import { JoinForm, TotalEntry } from "./keeper.js";
import { goalOf } from "./table.js";

export function Sheet({ session, rows, scene, hasStage, showStage, waiting }) {
  const { record } = session;
  const isKept = keepsScore(record);
  const isOpen = isKept && !isOver(record);
  const [{ edited }, change] = useInputFor(record, { edited: null });
  const edit = isKept && ((edited) => change({ edited }));
  const toggleStage = ({ target }) => {
    showStage(target.checked);
    const showEntry = () =>
      document.querySelector(".controls")?.scrollIntoView({ block: "nearest" });
    requestAnimationFrame(showEntry);
  };

  return html`<section id="sheet" class="card sheet" aria-labelledby="sheet-title">
    <div class="card-head">
      <h2 id="sheet-title">Score sheet</h2>
      ${
        isOpen &&
        html`<span class="quiet">${goalOf(record.reply.game)}</span
          ><${UndoButton} session=${session} />`
      }
    </div>
    <${Grid} ...${{ session, rows, scene, edit }} />
    ${isOpen && html`<${TotalEntry} ...${{ session, scene }} />`} ${waiting}
    ${isOpen && html`<p id="last-turn" role="status">${scene.result.join(" ")}</p>`}
    ${isOpen && lacksOffer(record) && html`<p id="no-offer" class="quiet">${NO_OFFER}</p>`}
    ${isKept && html`<p class="quiet">Tap any total to change it.</p>`}
    ${
      isOpen &&
      html`<div class="sheet-tools">
        <${JoinForm} session=${session} />
        <label class="inline">
          <input type="checkbox" checked=${hasStage} onChange=${toggleStage} />
          Enter each throw, for scoring and hints
        </label>
      </div>`
    }
    ${edited && html`<${Correction} ...${{ ...edited, session, rows }} close=${() => edit(null)} />`}
  </section>`;
}

const NO_OFFER =
  "A typed total leaves no offer, as it does not say which dice were left. If the next player " +
  "takes the turn over, count its points in their total. Or enter each throw.";

const lacksOffer = ({ reply, moves }) =>
  reply.game.rules.piggyback && moves.at(-1)?.actions[0].points > 0;
