// The scorekeeper's forms. The service checks every value, and its refusals are shown as they are.

import { $, html, onPress, setRefusal } from "./dom.js";

let drawnSeats = null;

export function wireKeeper(currentMatch) {
  const submits = (form, toAction) =>
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (await currentMatch().act(toAction(form.elements))) form.reset();
    });
  const chosenSeat = () => Number($("correct").elements.seat.value);

  submits($("record"), ({ points }) => ({ type: "record", points: points.valueAsNumber }));
  submits($("correct"), ({ score }) => ({
    type: "set_score",
    seat: chosenSeat(),
    score: score.valueAsNumber,
  }));
  submits($("join"), ({ player }) => ({ type: "join", name: player.value }));
  onPress($("record-farkle"), () => currentMatch().act({ type: "record", points: 0 }));
  onPress($("leave"), () => currentMatch().act({ type: "leave", seat: chosenSeat() }));
  onPress($("undo"), () => currentMatch().undo());
}

export function drawKeeper({ game, saved, busy }) {
  $("keeper").hidden = game.dice_source !== "manual";
  setRefusal($("undo"), busy ? "One moment." : saved.earlier.length ? "" : "Nothing to undo.");
  const seats = game.players.flatMap(({ name, active }, seat) => (active ? [[seat, name]] : []));
  if (JSON.stringify(seats) === drawnSeats) return;
  drawnSeats = JSON.stringify(seats);
  const options = seats.map(([value, name]) => html("option", { value }, name));
  $("correct").elements.seat.replaceChildren(...options);
}
