// The score sheet: a column for each player and a row each time round. With real dice, totals are
// entered and corrected in the player's own column.

import { html, useLayoutEffect, useState } from "../../vendor/preact-htm.js";
import { isOver } from "../record.js";
import { sheetRows } from "../story.js";
import { number, seatColour } from "../text.js";
import { Button } from "./controls.js";
import { JoinForm, PlayerDialog, useTotalEntry } from "./keeper.js";
import { remarkOn, useMoverInView } from "./players.js";
import { goalOf } from "./table.js";

export function Sheet({ session, events, scene, confirm, hasStage, showStage }) {
  const { record } = session;
  const { game } = record.reply;
  const keepsScore = game.dice_source === "manual";
  const isOpen = keepsScore && !isOver(record);
  const [editedSeat, editSeat] = useState(null);
  const entry = useTotalEntry(session);
  const rows = sheetRows(record, events);
  const box = useMoverInView(scene.mover);
  useLayoutEffect(() => void (box.current.scrollTop = box.current.scrollHeight), [rows.length]);

  const columns = (cell) => game.players.map(cell);
  const isUp = (seat) => String(seat === scene.mover && scene.mood !== "won");
  const seatsAfter = game.players.length - game.current - 1;
  return html`<section id="sheet" class="card sheet" aria-labelledby="sheet-title">
    <div class="card-head">
      <h2 id="sheet-title">Score sheet</h2>
      ${
        keepsScore &&
        html`<span class="quiet">${goalOf(game)}</span>
          <${Button} why=${!record.moves.length} onPress=${() => session.undo()}>Undo<//>`
      }
    </div>
    <div class="sheet-box" tabindex="0" role="group" aria-labelledby="sheet-title" ref=${box}>
      <table style=${{ "--players": String(game.players.length) }}>
        <thead>
          <tr>
            <th scope="col"><span class="unseen">Round</span></th>
            ${columns(
              ({ name }, seat) =>
                html`<th scope="col" style=${seatColour(seat)} aria-current=${isUp(seat)}>
                  <bdi class="name" title=${name}>${name}</bdi>
                </th>`,
            )}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            (row, index) =>
              html`<tr>
                <th scope="row">${row.isStart ? "Start" : index + !rows[0].isStart}</th>
                ${columns((_, seat) => html`<${Cell} ...${row[seat]} />`)}
              </tr>`,
          )}
        </tbody>
        <tfoot>
          <tr class="totals">
            <th scope="row"><span class="unseen">Total</span></th>
            ${columns((player, seat) => {
              const total = html`<span class="total">${number(scene.scores[seat] ?? 0)}</span>`;
              const label = `Edit ${player.name}`;
              return html`<td>
                ${total}
                ${
                  isOpen &&
                  player.active &&
                  html`<button class="edit" aria-label=${label} onClick=${() => editSeat(seat)}>
                    Edit
                  </button>`
                }
                ${keepsScore && html`<div class="quiet">${remarkOn(player, game.rules)}</div>`}
              </td>`;
            })}
          </tr>
          ${
            isOpen &&
            html`<tr class="entry">
              <td colspan=${game.current + 1} />
              <td>${entry.form}</td>
              <td colspan=${seatsAfter || 1} hidden=${!seatsAfter} />
            </tr>`
          }
        </tfoot>
      </table>
    </div>
    ${
      isOpen &&
      html`${entry.fault}
        <p id="result" role="status">${scene.result.join(" ")}</p>
        <div class="sheet-tools">
          <${JoinForm} session=${session} />
          <label class="inline">
            <input
              type="checkbox"
              checked=${hasStage}
              onChange=${({ target }) => showStage(target.checked)}
            />
            Enter each throw, for scoring and hints
          </label>
        </div>`
    }
    ${
      editedSeat !== null &&
      html`<${PlayerDialog}
        seat=${editedSeat}
        close=${() => editSeat(null)}
        ...${{ session, confirm }}
      />`
    }
  </section>`;
}

const Cell = ({ result, isBank, notes = [] }) =>
  html`<td class=${isBank ? "" : "quiet"}>
    ${result}${notes.map((note) => html`<div class="note">${note}</div>`)}
  </td>`;
