// One game, laid out: for dice on the screen round the table, for real dice round the score sheet.

import { html, useEffect, useState } from "../../vendor/preact-htm.js";
import { useAdvice } from "../asking.js";
import { eventsOf, hasBegun, isComputerUp, isOver, keepsScore } from "../record.js";
import { useReview } from "../reviewing.js";
import { Slot } from "../storage.js";
import { sceneAfter } from "../story.js";
import { tally } from "../tally.js";
import { ChallengeResult } from "./challenge.js";
import { ChancesCard } from "./chart.js";
import { LastGame } from "./earlier.js";
import { Inspector } from "./inspector.js";
import { Log } from "./log.js";
import { Result } from "./result.js";
import { Review } from "./review.js";
import { FriendsOffer, RoomsUnderWay } from "./room/list.js";
import { Sheet } from "./sheet.js";
import { Stage } from "./stage.js";
import { StrategyCard } from "./strategy.js";
import { Waiting } from "./waiting.js";

const isThrow = (action) => ["roll", "bank"].includes(action?.type);

const throwsSlot = new Slot(":throws");

/** Whether "Enter each throw" is ticked, and a function that sets it for this game. */
function useEntersDice({ moves, reply: { game } }) {
  const [isTicked, setTicked] = useState(() => {
    const saved = throwsSlot.load();
    if (saved?.game === game.id) return saved.isTicked;
    // Whoever has said what their dice are wants hints, and those need each throw.
    return moves.length
      ? isThrow(moves.at(-1).actions[0])
      : game.players.some(({ loadout }) => loadout);
  });
  const tick = (isTicked) => {
    setTicked(isTicked);
    throwsSlot.save({ game: game.id, isTicked });
  };
  // What was only guessed could be guessed otherwise after the next entry.
  useEffect(() => void (isTicked && tick(true)), []);
  return [isTicked, tick];
}

export function GameView({ session, playback, openSetup, host }) {
  const { record } = session;
  const { game, state } = record.reply;
  const events = eventsOf(record.moves).slice(0, playback.shown);
  const scene = sceneAfter(record, events);
  const { rows, turns } = tally(record, events);
  const isWatching = playback.isTrailing || isComputerUp(record);
  const hasEnded = isOver(record) && !isWatching;
  const advice = useAdvice(isWatching || isOver(record) || record.day ? null : state);
  const reviewed = useReview(record);
  const [entersDice, setEntersDice] = useEntersDice(record);
  // Advice comes unasked, for the chart. It is the player's own request once they ask for a hint.
  const [hintedState, setHintedState] = useState(null);
  const hint = { path: "games/advice", body: { state }, status: 200, reply: advice.answer };
  const exchange = hintedState === state && hint.reply ? hint : record.exchange;

  const hasSheetFirst = keepsScore(record) && !hasEnded;
  const needsStage = !keepsScore(record) || game.phase === "choose" || Boolean(game.turn.offer);
  const hasStage = !hasEnded && (entersDice || needsStage);
  // What is on its way is shown once, beside where it was entered.
  const isThrown = isThrow(session.waiting[0]?.action);
  const waitsOnSheet = hasSheetFirst && !(hasStage && isThrown);
  const waiting = html`<${Waiting} session=${session} />`;

  const sheet = html`<${Sheet}
    key="sheet"
    ...${{ session, rows, scene, hasStage }}
    showStage=${setEntersDice}
    waiting=${waitsOnSheet && waiting}
  />`;
  const stage = html`<${Stage}
    key="stage"
    ...${{ session, playback, scene, advice, isWatching }}
    onHint=${() => setHintedState(state)}
    waiting=${!waitsOnSheet && waiting}
  />`;
  const ending = html`<section
    key="ending"
    id="review"
    class="card review"
    aria-labelledby="result-title"
  >
    <${Result} ...${{ session, scene, openSetup }} />
    ${waiting} ${record.day && html`<${ChallengeResult} ...${{ record, reviewed }} />`}
    <${Review} ...${{ record, turns, reviewed }} />
  </section>`;
  // A strategy is for fair dice, and goes where the hint goes.
  const hasStrategy = hasStage && !record.day && !game.players.some(({ loadout }) => loadout);
  const isInterlude = !hasBegun(record) || (hasEnded && Boolean(record.day));
  const lastGame = [
    isInterlude && html`<${LastGame} key="last" session=${session} />`,
    host && html`<${RoomsUnderWay} key="rooms" />`,
    host && isInterlude && html`<${FriendsOffer} key="friends" host=${host} />`,
  ];

  return html`<main aria-busy=${String(session.isBusy)}>
    <div class="play">
      <p id="notice" class="error" role="alert">
        ${session.notice || (reviewed.error?.cannotOpen && reviewed.error.message)}
      </p>
      ${hasSheetFirst ? [sheet, hasStage && stage, lastGame] : [hasEnded ? ending : stage, lastGame, sheet]}
    </div>
    <div class="side">
      ${hasStrategy && html`<${StrategyCard} ...${{ game, isWatching: isWatching || isOver(record) }} />`}
      ${
        !hasEnded &&
        game.players.length > 1 &&
        html`<${ChancesCard} ...${{ game, scene, reviewed, advice }} />`
      }
      <${Log} ...${{ game, events, playback }} />
    </div>
    <${Inspector} exchange=${session.refusedExchange ?? exchange} />
  </main>`;
}
