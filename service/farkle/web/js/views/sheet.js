// The score sheet: a column for each player and a row each time round. With real dice, any total on
// it can be tapped to change it.

import { html, useLayoutEffect, useRef, useState } from "../../vendor/preact-htm.js";
import { isTotal } from "../changes.js";
import { isOver, keepsScore } from "../record.js";
import { number, seatColour } from "../text.js";
import { Button, UndoButton } from "./controls.js";
import { Correction } from "./corrections.js";
import { useInputFor } from "./input.js";
import { JoinForm, TotalEntry } from "./keeper.js";
import { playoffRemark, remarkOn } from "./players.js";
import { goalOf } from "./table.js";

export function Sheet({ session, rows, scene, hasStage, showStage, waiting }) {
  const { record } = session;
  const isKept = keepsScore(record);
  const isOpen = isKept && !isOver(record);
  const [{ edited }, change] = useInputFor(record, { edited: null });
  const edit = isKept && ((edited) => change({ edited }));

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
          <input
            type="checkbox"
            checked=${hasStage}
            onChange=${({ target }) => showStage(target.checked)}
          />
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

function Grid({ session, rows, scene, edit }) {
  const { players, rules } = session.record.reply.game;
  const [box, overflows] = useScrollingBox(scene.mover, rows.length);
  const columns = (cell) => players.map(cell);
  const isUp = (seat) => seat === scene.mover && scene.mood !== "won";
  const sent = session.waiting.find(isTotal)?.action.points;

  const tappable = (text, label, edited) =>
    edit
      ? html`<${Button}
          class="tappable"
          aria-label="${text}: ${label}"
          why=${session.isBusy}
          onPress=${() => edit(edited)}
        >
          ${text}
        <//>`
      : text;
  const cell = (row, { name }, seat) =>
    html`<td>
      ${row.cells[seat]?.map(
        (entry) =>
          html`<div class="entry ${entry.kind}">
            ${"value" in entry ? tappable(entry.text, `change it for ${name}`, { seat, entry }) : entry.text}
          </div>`,
      )}
      ${
        sent !== undefined &&
        row === rows.at(-1) &&
        isUp(seat) &&
        html`<div class="entry sent">${sent ? `+${number(sent)}` : "Farkle"}…</div>`
      }
    </td>`;
  const total = (player, seat) =>
    html`<td>
      <div class="total">
        ${tappable(number(scene.scores[seat] ?? 0), `edit ${player.name}`, { seat })}
      </div>
      <div class="quiet">
        ${(player.active && playoffRemark(scene, seat)) || (edit && remarkOn(player, rules))}
      </div>
    </td>`;

  return html`<div
      class="sheet-box"
      tabindex="0"
      role="group"
      aria-labelledby="sheet-title"
      ref=${box}
    >
      <table style=${{ "--players": String(players.length) }}>
        <thead>
          <tr>
            <th scope="col"><span class="unseen">Round</span></th>
            ${columns(
              ({ name }, seat) =>
                html`<th scope="col" style=${seatColour(seat)} aria-current=${String(isUp(seat))}>
                  <bdi class="name" title=${name}>${name}</bdi>
                </th>`,
            )}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            (row) => html`
              ${
                row.isPlayoff &&
                html`<tr class="playoff">
                  <th colspan=${players.length + 1}>${row.name}</th>
                </tr>`
              }
              <tr>
                <th scope="row">${row.label || html`<span class="unseen">${row.name}</span>`}</th>
                ${columns((player, seat) => cell(row, player, seat))}
              </tr>
            `,
          )}
        </tbody>
        <tfoot>
          <tr class="totals">
            <th scope="row"><span class="unseen">Total</span></th>
            ${columns(total)}
          </tr>
        </tfoot>
      </table>
    </div>
    ${overflows && html`<p id="more-players" class="cue">← Scroll sideways for all ${players.length} players →</p>`}`;
}

/** A ref for a box that keeps its last row and the mover in view, and whether it is too wide. */
function useScrollingBox(mover, rowCount) {
  const ref = useRef();
  const [overflows, setOverflows] = useState(false);
  useLayoutEffect(() => {
    const box = ref.current;
    const observer = new ResizeObserver(() => setOverflows(box.scrollWidth > box.clientWidth));
    [box, box.firstElementChild].forEach((element) => observer.observe(element));
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const box = ref.current;
    const current = box.querySelector("[aria-current=true]");
    const middle = (element) => element.getBoundingClientRect().x + element.offsetWidth / 2;
    if (current) box.scrollLeft += middle(current) - middle(box);
    box.scrollTop = box.scrollHeight;
  }, [mover, rowCount]);
  return [ref, overflows];
}
