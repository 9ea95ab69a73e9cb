// The score sheet. With real dice, totals are entered on it, and any can be tapped to change it.

import { html } from "../../vendor/preact-htm.js";
import { isOver, keepsScore } from "../record.js";
import { RedoButton, UndoButton } from "./controls.js";
import { Correction } from "./corrections.js";
import { Grid } from "./grid.js";
import { useInputFor } from "./input.js";
import { JoinForm, TotalEntry } from "./keeper.js";
import { OfferNote } from "./offer.js";
import { goalOf } from "./table.js";

const TO_LEAVE = "To let someone leave, tap their score.";
const TO_STOP = "To stop, start a new game. This one is kept, among the earlier games.";

export function Sheet({ session, rows, scene, hasStage, showStage, waiting }) {
  const { record } = session;
  const isKept = keepsScore(record);
  const isOpen = isKept && !isOver(record);
  const [{ edited }, change] = useInputFor(record, { edited: null });
  const edit = (edited) => change({ edited });
  // With dice on the screen there is nothing to correct, but one of several people may leave.
  const { players } = record.reply.game;
  const people = [...players.keys()].filter((seat) => players[seat].active && !record.levels[seat]);
  const mayLeave = !isOver(record) && people.length > 1 ? people : [];
  const canEdit = ({ seat, entry }) => isKept || (!entry && mayLeave.includes(seat));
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
        html`<span class="quiet">${goalOf(record.reply.game)}</span>
          <${RedoButton} session=${session} /><${UndoButton} session=${session} />`
      }
    </div>
    <${Grid} ...${{ session, rows, scene, canEdit, edit }} />
    ${isOpen && html`<${OfferNote} record=${record} />`}
    ${isOpen && html`<${TotalEntry} ...${{ session, scene }} />`} ${waiting}
    ${isOpen && html`<p id="last-turn" role="status">${scene.result.join(" ")}</p>`}
    ${isKept && html`<p class="quiet">Tap any total to change it. ${isOpen && TO_LEAVE}</p>`}
    ${!isKept && !isOver(record) && !record.isRoom && html`<p class="quiet">${mayLeave.length > 0 && TO_LEAVE} ${TO_STOP}</p>`}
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
