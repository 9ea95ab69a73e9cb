// Wires the page together, and resumes the saved game or starts one.

import { call } from "./api.js";
import { drawChart } from "./chart.js";
import { $, html, onPress, setRefusal, setText } from "./dom.js";
import { COMPUTER, HUMAN } from "./format.js";
import { drawHint } from "./hint.js";
import { showExchange, wireInspector } from "./inspector.js";
import { drawKeeper, wireKeeper } from "./keeper.js";
import { Match } from "./match.js";
import { drawMoves, wireMoves } from "./moves.js";
import { withRetry } from "./retry.js";
import { drawScoreboard } from "./scoreboard.js";
import { wireSetup } from "./setup.js";
import { loadGame } from "./storage.js";
import { drawTable } from "./table.js";

const QUICK_PACE = 0.25;
const firstVisit = new AbortController();
let match = null;

const view = {
  draw(shown, beat) {
    if (!shown.reply) return drawWithoutGame(shown.refusal);
    drawScoreboard(shown);
    drawTable(shown, beat, toggle);
    drawMoves(shown);
    drawKeeper(shown);
    drawHint(shown, select);
    drawChart(shown);
    setText($("refusal"), shown.refusal);
  },
  tell(line) {
    $("story").append(html("p", {}, line));
    $("story").scrollTop = $("story").scrollHeight;
  },
  pace: () => ($("quick").checked ? QUICK_PACE : 1),
};

function drawWithoutGame(refusal) {
  setText($("message"), refusal ? "The saved game cannot be opened here." : "Setting the table…");
  setText($("refusal"), refusal);
  for (const id of ["roll", "bank", "hint"])
    setRefusal($(id), refusal ? "Start a new game." : "One moment.");
}

function select(positions) {
  if (match.busy) return;
  match.scene.selected = positions;
  view.draw(match);
}

function toggle(position) {
  const { selected } = match.scene;
  select(
    selected.includes(position) ? selected.filter((p) => p !== position) : [...selected, position],
  );
}

function play(saved, reply) {
  firstVisit.abort();
  match?.end();
  match = new Match(saved, view);
  $("thrown").value = "";
  $("story").replaceChildren();
  saved.story.forEach(view.tell);
  match.open(reply);
}

const start = (reply, bots) => play(Match.fresh(reply.state, bots), reply);

async function startFirstGame() {
  drawWithoutGame("");
  const request = () => call("games", { players: [HUMAN, COMPUTER] }, showExchange);
  try {
    start(await withRetry(request, firstVisit.signal), { 1: "best" });
  } catch (error) {
    if (!firstVisit.signal.aborted) throw error;
  }
}

wireMoves(
  () => match,
  () => view.draw(match),
);
wireKeeper(() => match);
wireInspector();
wireSetup(start);
onPress($("hint"), async () => {
  if (await match.hint()) select(match.advice.actions[0].positions);
});

const saved = loadGame();
if (saved) play(saved);
else startFirstGame();
