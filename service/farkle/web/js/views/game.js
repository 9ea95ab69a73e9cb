// One game, laid out: for dice on the screen round the table, for real dice round the score sheet.

import { html, useState } from "../../vendor/preact-htm.js";
import { useAdvice, useReview } from "../asking.js";
import { eventsOf, isComputerUp, isOver } from "../record.js";
import { sceneAfter } from "../story.js";
import { ChancesCard } from "./chart.js";
import { Inspector } from "./inspector.js";
import { Log } from "./log.js";
import { Review } from "./review.js";
import { Sheet } from "./sheet.js";
import { Stage } from "./stage.js";

export function GameView({ session, playback, confirm }) {
  const { record } = session;
  const { game, state } = record.reply;
  const events = eventsOf(record.moves).slice(0, playback.shown);
  const scene = sceneAfter(record, events);
  const isWatching = playback.isTrailing || isComputerUp(record);
  const hasEnded = isOver(record) && !isWatching;
  const advice = useAdvice(isWatching || isOver(record) ? null : state);
  const reviewed = useReview(record);
  const [entersDice, setEntersDice] = useState(false);

  const keepsScore = game.dice_source === "manual";
  const hasStage = !keepsScore || entersDice || game.phase === "choose" || Boolean(game.turn.offer);
  const sheet = html`<${Sheet}
    key="sheet"
    ...${{ session, events, scene, confirm, hasStage }}
    showStage=${setEntersDice}
  />`;
  const stage = html`<${Stage}
    key="stage"
    ...${{ session, playback, scene, advice, isWatching }}
  />`;
  const review = html`<${Review} key="review" ...${{ session, scene, reviewed }} />`;
  const parts = hasEnded
    ? [review, sheet]
    : keepsScore
      ? [sheet, hasStage && stage]
      : [stage, sheet];

  return html`<main aria-busy=${String(session.pending > 0)}>
    <div class="play">
      <p id="notice" class="error" role="alert">${session.notice}</p>
      ${parts}
    </div>
    <div class="side">
      ${!hasEnded && html`<${ChancesCard} ...${{ game, scene, reviewed, advice }} />`}
      <${Log} players=${game.players} ...${{ events, playback }} />
    </div>
    <${Inspector} exchange=${session.refusedExchange ?? record.exchange} />
  </main>`;
}
