// The score sheet's table: a column for each player, and a row each time round.

import { html, useLayoutEffect, useRef, useState } from "../../vendor/preact-htm.js";
import { isTotal } from "../changes.js";
import { keepsScore } from "../record.js";
import { number, seatColour } from "../text.js";
import { Button } from "./controls.js";
import { playoffRemark, remarkOn } from "./players.js";

/** What `canEdit` allows can be tapped. Both it and `edit` are given a `seat` and any one `entry`. */
export function Grid({ session, rows, scene, canEdit, edit }) {
  const { players } = session.record.reply.game;
  const [box, cutSides] = useScrollingBox(scene.mover, rows.length);
  const columns = (cell) => players.map(cell);
  const isUp = (seat) => seat === scene.mover && scene.mood !== "won";
  const sent = session.waiting.find(isTotal)?.action.points;

  const tappable = (text, label, edited) =>
    canEdit(edited)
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
          html`<div class="entry ${entry.kind} ${entry.isStruck ? "struck" : ""}">
            ${"value" in entry ? tappable(entry.text, `change it for ${name}`, { seat, entry }) : entry.text}
            ${entry.isStruck && html`<span class="unseen">struck out</span>`}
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
        ${(player.active && playoffRemark(scene, seat)) || (keepsScore(session.record) && remarkOn(player))}
      </div>
    </td>`;

  return html`<div
      class="sheet-box ${cutSides}"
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
    ${cutSides && html`<p id="more-players" class="cue">← Scroll sideways for all ${players.length} players →</p>`}`;
}

/** A ref for a box that keeps its last row and the mover in view, and the sides that are cut off. */
function useScrollingBox(mover, rowCount) {
  const ref = useRef();
  const [cutSides, setCutSides] = useState("");
  useLayoutEffect(() => {
    const box = ref.current;
    const measure = () => {
      const onTheRight = box.scrollWidth - box.clientWidth - box.scrollLeft;
      setCutSides(
        `${box.scrollLeft > 1 ? "cut-left" : ""} ${onTheRight > 1 ? "cut-right" : ""}`.trim(),
      );
    };
    box.addEventListener("scroll", measure);
    const observer = new ResizeObserver(measure);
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
  return [ref, cutSides];
}
