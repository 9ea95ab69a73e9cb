// Mending the sheet: one entry, or a player's score and whether they are still playing.

import { html, useState } from "../../vendor/preact-htm.js";
import { correcting, playing, returning } from "../changes.js";
import { isOver, keepsScore, leavingMove } from "../record.js";
import { totalsOf } from "../tally.js";
import { NOT_A_NUMBER, number, readWhole } from "../text.js";
import { Button, Fault, Field, submits } from "./controls.js";
import { Dialog } from "./dialog.js";

/** For an `entry` of the sheet or, with none, for the seat. It steps aside while it is sent. */
export function Correction({ session, rows, seat, entry, close }) {
  const { record } = session;
  const player = record.reply.game.players[seat];
  const totals = totalsOf(rows, seat);
  const form = entry ? entryForm(player, entry, totals) : playerForm(record, seat, totals);
  const [typed, setTyped] = useState(Number.isInteger(form?.value) ? number(form.value) : "");
  const [faults, setFaults] = useState({});
  const [isSending, setSending] = useState(false);

  const send = async (change, place) => {
    setSending(true);
    let fault;
    await session.submit(change, ({ message }) => (fault = message));
    if (!fault) return close();
    setFaults({ [place]: fault });
    setSending(false);
  };
  const correct = () => {
    const value = readWhole(typed);
    if (value === null) setFaults({ value: NOT_A_NUMBER });
    else if (value === form.value) close();
    else send(form.changeTo(value), "value");
  };
  const onText = (text) => {
    setTyped(text);
    setFaults({});
  };
  const going = !entry && comingOrGoing(record, seat);

  if (isSending) return null;
  return html`<${Dialog} id="correction" heading=${html`<bdi>${player.name}</bdi>`} close=${close}>
    ${
      form &&
      html`<form class="beside" onSubmit=${submits(correct)}>
          <${Field}
            id="corrected"
            label=${form.label}
            value=${typed}
            fault=${faults.value}
            onText=${onText}
            onFocus=${({ target }) => target.select()}
          />
          <button class="primary">Change</button>
        </form>
        <p class="quiet">${form.note}</p>`
    }
    ${!keepsScore(record) && html`<p>The others play on, and there is no coming back.</p>`}
    <${Fault} id="going">${faults.going}<//>
    <div class="buttons">
      ${going && html`<${Button} onPress=${() => send(going.change, "going")}>${going.text}<//>`}
      <${Button} onPress=${close}>Cancel<//>
    </div>
  <//>`;
}

function entryForm({ name }, entry, totals) {
  const { kind, seat, move, when, value } = entry;
  const isScore = kind === "score";
  const reset = totals.find((later) => later.move > move && later.kind === "score");
  const notes = [
    !isScore && "Enter 0 for a farkle.",
    reset && `The score was later ${reset.text}, which this does not change.`,
  ];
  return {
    label: `${when}: ${isScore ? "the score that was set" : "turn total"}`,
    value,
    note: notes.filter(Boolean).join(" "),
    changeTo: (points) => {
      const action = isScore
        ? { type: "set_score", seat, score: points }
        : { type: "record", points };
      return correcting(`${name}, ${when}: ${number(points)}`, move, action);
    },
  };
}

/** Late in a game the service sets no score, so the player's last entry stands in for it. */
function playerForm(record, seat, totals) {
  const { players, closer, contenders } = record.reply.game;
  const { name, score, active } = players[seat];
  if (!keepsScore(record)) return null;
  if (active && !isOver(record) && closer === null && !contenders) {
    const changeTo = (score) =>
      playing(`${name}: score ${number(score)}`, { type: "set_score", seat, score });
    return {
      label: "Score",
      value: score,
      note: "To change one turn, tap it on the sheet.",
      changeTo,
    };
  }
  if (!totals.length) return null;
  const note = `The score, ${number(score)}, can no longer be set. Change this last turn, or tap another on the sheet.`;
  return { ...entryForm(players[seat], totals.at(-1), totals), note };
}

function comingOrGoing(record, seat) {
  const { name, active } = record.reply.game.players[seat];
  if (leavingMove(record, seat) >= 0) {
    const change = returning(record, seat);
    return !(isOver(record) && change.kind === "play") && { text: "Come back", change };
  }
  const change = playing(`${name}: leave`, { type: "leave", seat });
  return active && !isOver(record) && { text: "Leave the game", change };
}
