// The scorekeeper's forms. The service checks every value, and they say why in plain words.

import { html, useRef, useState } from "../../vendor/preact-htm.js";
import { Refused } from "../api.js";
import { nameFault, number, plainWords, readWhole } from "../text.js";
import { Button, Fault, Field, faultOf, submits } from "./controls.js";
import { Dialog } from "./dialog.js";

const NOT_A_NUMBER = "Enter a whole number, such as 1,500.";

const reasonFor = (failure) => (failure instanceof Refused ? plainWords(failure.message) : "");

/** The field is free again at once, so that the next total can be typed while this one is sent. */
export function useTotalEntry(session) {
  const field = useRef();
  const [fault, setFault] = useState("");
  const { game } = session.record.reply;

  const record = async (points, typed = "") => {
    setFault("");
    const failure = await session.act({ type: "record", points });
    if (!(failure instanceof Refused)) return;
    const { players, current, turn } = session.record.reply.game;
    const tooLow = `${players[current].name} needs ${number(turn.min_bank)} to bank. Enter that or more, or a farkle.`;
    setFault(failure.problem.code === "below_minimum" ? tooLow : reasonFor(failure));
    field.current.value ||= typed;
  };
  const submit = () => {
    const typed = field.current.value;
    const points = readWhole(typed);
    if (points === null) return typed.trim() && setFault(NOT_A_NUMBER);
    field.current.value = "";
    record(points, typed);
  };
  const form = html`<form class="total-entry" onSubmit=${submits(submit)}>
    <input
      id="total"
      ref=${field}
      inputmode="numeric"
      enterkeyhint="done"
      autocomplete="off"
      placeholder="Points"
      aria-label="Turn total for ${game.players[game.current].name}"
      ...${faultOf("total", fault)}
    />
    <button class="primary">Add</button>
    <${Button} onPress=${() => record(0)}>Farkle<//>
  </form>`;
  return { form, fault: html`<${Fault} id="total">${fault}<//>` };
}

export function JoinForm({ session }) {
  const [name, setName] = useState("");
  const [fault, setFault] = useState("");
  const join = async () => {
    if (session.pending) return;
    const taken = session.record.reply.game.players.map((player) => player.name);
    const fault = nameFault(name, taken);
    const failure = fault || (await session.act({ type: "join", name: name.trim() }));
    setFault(fault || reasonFor(failure));
    if (!failure) setName("");
  };
  return html`<form class="beside" onSubmit=${submits(join)}>
    <${Field} id="joiner" label="New player" value=${name} fault=${fault} onText=${setName} />
    <button>Join</button>
  </form>`;
}

/** For one seat, whatever happens in the game meanwhile. It steps aside while its action is sent. */
export function PlayerDialog({ session, seat, confirm, close }) {
  const { name, score } = session.record.reply.game.players[seat];
  const [typed, setTyped] = useState(number(score));
  const [fault, setFault] = useState("");
  const [isSending, setSending] = useState(false);

  const send = async (action, approve) => {
    setSending(true);
    const reason = reasonFor(await session.act(action, approve));
    if (!reason) return close();
    setFault(reason);
    setSending(false);
  };
  const correct = () => {
    const score = readWhole(typed);
    if (score === null) setFault(NOT_A_NUMBER);
    else send({ type: "set_score", seat, score });
  };
  const unlessItEndsTheGame = ({ game }) =>
    game.phase !== "finished" ||
    confirm("End the game?", `If ${name} leaves, the game is over.`, "Leave and end it");

  if (isSending) return null;
  return html`<${Dialog} id="player" heading=${html`<bdi>${name}</bdi>`} close=${close}>
    <form class="beside" onSubmit=${submits(correct)}>
      <${Field}
        id="score"
        label="Score"
        value=${typed}
        fault=${fault}
        onText=${setTyped}
        onFocus=${({ target }) => target.select()}
      />
      <button class="primary">Set score</button>
    </form>
    <div class="buttons">
      <${Button} onPress=${() => send({ type: "leave", seat }, unlessItEndsTheGame)}
        >Leave the game<//
      >
      <button onClick=${close}>Cancel</button>
    </div>
  <//>`;
}
