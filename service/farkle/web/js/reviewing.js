// The review of a game so far. It is asked for in parts, and only for turns that are new.

import { useRef } from "../vendor/preact-htm.js";
import { call } from "./api.js";
import { useAnswer } from "./asking.js";
import { actionsOf } from "./record.js";
import { endsATurn } from "./story.js";

// The service reviews fewer if they are too much work.
const ACTIONS_PER_PART = 200;

export function useReview({ first, moves }) {
  const finished = moves.findLastIndex(({ events }) => events.some(endsATurn)) + 1;
  const actions = actionsOf(moves.slice(0, finished));
  const texts = actions.map((action) => JSON.stringify(action));
  const parts = useRef([]);
  // An undo or a correction leaves parts that are no longer this game's.
  const stale = parts.current.findIndex(
    ({ from, to, text }) => text !== texts.slice(from, to).join(),
  );
  if (stale >= 0) parts.current = parts.current.slice(0, stale);

  const { answer, error, retry } = useAnswer(texts.join(), async (isCurrent) => {
    while (parts.current.at(-1)?.to !== actions.length) {
      const last = parts.current.at(-1);
      const [from, state] = last ? [last.to, last.review.state] : [0, first.state];
      const sent = actions.slice(from, from + ACTIONS_PER_PART);
      const review = await call("games/review", { state, actions: sent, in_parts: true });
      if (!isCurrent()) return;
      const to = from + sent.length - review.actions_left;
      parts.current = [...parts.current, { from, to, text: texts.slice(from, to).join(), review }];
    }
    return true;
  });
  const reviews = parts.current.map((part) => part.review);
  const isWhole = Boolean(answer) && parts.current.at(-1)?.to === actions.length;
  return { review: reviews.length ? joined(reviews) : null, isWhole, error, retry };
}

function joined(reviews) {
  const turns = reviews.flatMap((review) => review.turns);
  const decisions = decisionsOf(reviews);
  const players = reviews.at(-1).players.map((_, seat) => {
    const parts = reviews.flatMap((review) => review.players[seat] ?? []);
    const own = decisions.filter(({ player }) => player === seat);
    return {
      decisions: own,
      win_chance_lost: sumOf(own, "win_chance_lost"),
      expected_points_lost: sumOf(own, "expected_points_lost"),
      luck: sumOf(parts, "luck"),
      luck_points: sumOf(parts, "luck_points"),
      farkles: sumOf(parts, "farkles"),
      best_turn: Math.max(...parts.map((part) => part.best_turn)),
    };
  });
  return {
    players,
    // Before the first turn, then after each.
    chances: [reviews[0].win_chances, ...turns.map((turn) => turn.win_chances)],
    isEstimate: reviews.some((review) => review.objective === "estimate"),
  };
}

/** With each `turn` counted from the game's start. A pass here is an absence, and no decision. */
function decisionsOf(reviews) {
  let turnsBefore = 0;
  return reviews.flatMap(({ decisions, turns }) => {
    const own = decisions.map((each) => ({
      ...each,
      turn: turnsBefore + (each.turn ?? turns.length),
    }));
    turnsBefore += turns.length;
    return own.filter(({ action }) => action.type !== "pass");
  });
}

const sumOf = (items, name) =>
  items.some((item) => item[name] === null) ? null : items.reduce((n, item) => n + item[name], 0);
