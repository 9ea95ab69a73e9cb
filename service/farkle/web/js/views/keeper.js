// The scorekeeper's forms. The service checks every value, and they say why in plain words.

import { html, useRef } from "../../vendor/preact-htm.js";
import { isTotal, playing, returning } from "../changes.js";
import { leavingMove } from "../record.js";
import { NOT_A_NUMBER, isSameName, nameFault, number, readWhole } from "../text.js";
import { Button, Fault, Field, faultOf, submits } from "./controls.js";
import { useInputFor } from "./input.js";

const UNTOUCHED = { typed: "", fault: "" };
const MENDING_KEYS = ["Backspace", "Delete", "ArrowLeft", "ArrowRight", "Home", "End"];

/**
 * A number that changes whenever the field comes to stand for another turn. While totals are `sent`
 * it stands for the turn after them, which never comes if they are cancelled.
 */
function useTurnNumber({ current, players }, { turnsFinished }, sent) {
  const seen = useRef({ count: 0 }).current;
  const turn = `${current} ${players[current].turns}`;
  const isSame = seen.sent ? turnsFinished === seen.awaited : turn === seen.turn;
  if (!sent && !isSame) seen.count++;
  return Object.assign(seen, { turn, sent, awaited: turnsFinished + sent }).count;
}

/** While one total is being sent, the field is already the next turn's. */
export function TotalEntry({ session, scene }) {
  const { game } = session.record.reply;
  const sent = session.waiting.filter(isTotal).length;
  const [{ typed, fault }, change] = useInputFor(useTurnNumber(game, scene, sent), UNTOUCHED);

  const name = sent ? "Next player" : game.players[game.current].name;
  const totalling = (points) =>
    playing(`${name}: ${points ? number(points) : "Farkle"}`, { type: "record", points });
  const isLocked = !session.accepts(totalling(0));
  const [form, field, hasTypedOn] = [useRef(), useRef(), useRef()];
  const record = (points, text = "") => {
    change(UNTOUCHED);
    if (!sent) hasTypedOn.current = false;
    session.submit(totalling(points), (refusal) => {
      change({ typed: text, fault: reasonFor(refusal, session.record) });
      // Someone who typed on without looking must not add the next player's digits to this total.
      (hasTypedOn.current ? form : field).current?.focus();
    });
  };
  const onInput = ({ target }) => {
    hasTypedOn.current = true;
    change({ typed: target.value, fault: "" });
  };
  const onKeyDown = ({ target, key }) =>
    target === form.current && MENDING_KEYS.includes(key) && field.current.focus();
  const farkle = async ({ detail: taps }) => {
    // A second Enter, or a second tap however slow, would be the next player's farkle.
    if (!taps) field.current.focus();
    else if (followsAFarkle(session)) {
      const text = `The last turn was a farkle. This one would be for ${sent ? "the next player" : name}.`;
      const question = { heading: "Another farkle?", text, yes: "Yes, another" };
      if (!(await session.confirm(question))) return;
      if (!session.accepts(totalling(0))) return change({ fault: notEntered("That farkle") });
    }
    record(0);
  };
  const submit = () => {
    const points = readWhole(typed);
    if (!typed.trim()) return;
    if (isLocked) change({ typed: "", fault: notEntered(typed) });
    else if (points === null) change({ fault: NOT_A_NUMBER });
    else record(points, typed);
  };

  const handlers = { onKeyDown, onSubmit: submits(submit) };
  return html`<form class="total-entry" tabindex="-1" ref=${form} ...${handlers}>
    <label for="total">Turn total for <bdi>${sent ? "the next player" : name}</bdi></label>
    <input
      id="total"
      ref=${field}
      inputmode="numeric"
      enterkeyhint="done"
      autocomplete="off"
      placeholder=${game.turn.min_bank && !sent ? `${number(game.turn.min_bank)} or more` : "Points"}
      readonly=${Boolean(session.delay?.failure)}
      value=${typed}
      onInput=${onInput}
      ...${faultOf("total", fault)}
    />
    <button class="primary" aria-disabled=${String(isLocked)}>Add</button>
    <${Button} why=${isLocked} onPress=${farkle}>Farkle<//>
    <${Fault} id="total">${fault}<//>
  </form>`;
}

const notEntered = (what) => `${what} was not entered, as the last entry had no answer yet.`;

const followsAFarkle = ({ waiting, record }) =>
  waiting.length
    ? waiting.at(-1).action.points === 0
    : record.moves.at(-1)?.events.some(({ type }) => type === "farkled");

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
