// Wires the page together, and resumes the saved game or starts one.

import { html, render } from "../vendor/preact-htm.js";
import { starting } from "./changes.js";
import { FIRST_DRAFT, readDraft } from "./draft.js";
import { Playback } from "./playback.js";
import { Session } from "./session.js";
import { App } from "./views/app.js";
import { catchLostFocus } from "./views/focus.js";

const playback = new Playback(draw);
const session = new Session((isMove) => {
  if (session.record) playback.follow(session.record, isMove);
  draw();
});

function draw() {
  render(html`<${App} session=${session} playback=${playback} />`, document.getElementById("app"));
}

const { request, setup } = readDraft(FIRST_DRAFT);
draw();
catchLostFocus();
session.open(starting("A first game", request, setup));
