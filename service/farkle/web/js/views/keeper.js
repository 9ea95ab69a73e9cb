// The scorekeeper's forms. The service checks every value, and they say why in plain words.

import { html, useRef } from "../../vendor/preact-htm.js";
import { isTotal, playing, returning } from "../changes.js";
import { leavingMove } from "../record.js";
import { NOT_A_NUMBER, isSameName, nameFault, number, readWhole } from "../text.js";
import { Button, Fault, Field, faultOf, submits } from "./controls.js";
import { useInputFor } from "./input.js";

const UNTOUCHED = { typed: "", fault: "" };

/** While one total is being sent, the field is already the next turn's. */
export function TotalEntry({ session, scene }) {
  const { reply, revisions } = session.record;
  const { game } = reply;
  const sent = session.waiting.filter(isTotal).length;
  // An answer finishes one sent turn, so it leaves this number, and what is being typed, alone.
  const turn = scene.turnsFinished + sent;
  // After a revision someone else may be up.
  const moment = `${turn} ${revisions.length}`;
  const [{ typed, fault }, change] = useInputFor(moment, UNTOUCHED);

  const name = sent ? "Next player" : game.players[game.current].name;
  const totalling = (points) =>
    playing(`${name}: ${points ? number(points) : "Farkle"}`, { type: "record", points });
  const isLocked = !session.accepts(totalling(0));
  const [form, field] = [useRef(), useRef()];
  const record = (points, text = "") =>
    session.submit(totalling(points), (refusal) => {
      change({ typed: text, fault: reasonFor(refusal, session.record) });
      // Keys that were meant for the next player must not mend this total.
      form.current?.focus();
    });
  const farkle = ({ detail: taps }) => {
    // A second Enter would be the next player's farkle.
    if (!taps) field.current.focus();
    record(0);
  };
  const submit = () => {
    const points = readWhole(typed);
    if (!typed.trim()) return;
    if (isLocked)
      change({
        typed: "",
        fault: `${typed} was not entered, as the last entry had no answer yet.`,
      });
    else if (points === null) change({ fault: NOT_A_NUMBER });
    else record(points, typed);
  };

  return html`<form class="total-entry" tabindex="-1" ref=${form} onSubmit=${submits(submit)}>
    <label for="total">Turn total for <bdi>${sent ? "the next player" : name}</bdi></label>
    <input
      id="total"
      ref=${field}
      inputmode="numeric"
      enterkeyhint="done"
      autocomplete="off"
      placeholder="Points"
      readonly=${Boolean(session.delay?.failure)}
      value=${typed}
      onInput=${({ target }) => change({ typed: target.value, fault: "" })}
      ...${faultOf("total", fault)}
    />
    <button class="primary" aria-disabled=${String(isLocked)}>Add</button>
    <${Button} why=${isLocked} onPress=${farkle}>Farkle<//>
    <${Fault} id="total">${fault}<//>
  </form>`;
}

const reasonFor = ({ problem, message }, { reply }) =>
  problem.code === "below_minimum"
    ? `This turn needs ${number(reply.game.turn.min_bank)} to bank. Enter that or more, or a farkle.`
    : message;

/** The name of someone who left brings them back. */
export function JoinForm({ session }) {
  const { record, isBusy } = session;
  const { players } = record.reply.game;
  const [{ typed }, change] = useInputFor(players.length, UNTOUCHED);
  const [{ fault }, setFault] = useInputFor(`${typed} ${record.reply.state}`, UNTOUCHED);

  const join = async () => {
    if (isBusy) return;
    const name = typed.trim();
    const seat = players.findIndex((player) => isSameName(player.name, name));
    const hasLeft = leavingMove(record, seat) >= 0;
    const fault =
      !hasLeft &&
      nameFault(
        name,
        players.map((player) => player.name),
      );
    if (fault) return setFault({ fault });
    const joining = hasLeft
      ? returning(record, seat)
      : playing(`${name}: join`, { type: "join", name });
    const onRefusal = ({ message }) => setFault({ fault: message });
    if (await session.submit(joining, onRefusal)) change(UNTOUCHED);
  };
  return html`<form class="beside" onSubmit=${submits(join)}>
    <${Field}
      id="joiner"
      label="New player"
      value=${typed}
      fault=${fault}
      onText=${(typed) => change({ typed })}
    />
    <button aria-disabled=${String(isBusy)}>Join</button>
  </form>`;
}
