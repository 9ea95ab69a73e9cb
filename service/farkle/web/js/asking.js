// Questions to the service that change nothing. Their answers are never saved.

import { useEffect, useRef, useState } from "../vendor/preact-htm.js";
import { Refused, call } from "./api.js";
import { actionsOf } from "./record.js";
import { plainWords } from "./text.js";

// Few enough that no part of a review meets the service's limit of work.
const ACTIONS_PER_REVIEW = 200;
const WHY_DELAY_MS = 200;

/** Runs `ask` for each new `key` that is not null. An answer is only ever given for its own key. */
function useAnswer(key, ask) {
  const [settled, setSettled] = useState({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (key === null) return;
    let isCurrent = true;
    ask(() => isCurrent).then(
      (answer) => isCurrent && setSettled({ key, answer }),
      (error) => isCurrent && setSettled({ key, error }),
    );
    return () => (isCurrent = false);
  }, [key, attempt]);
  const retry = () => {
    setSettled({});
    setAttempt(attempt + 1);
  };
  return { ...(settled.key === key && settled), retry };
}

/** The presets, and what the contract says of each rule. */
export function useCatalogue(isWanted) {
  const wasWanted = useRef(false);
  wasWanted.current ||= isWanted;
  return useAnswer(wasWanted.current ? "catalogue" : null, async () => {
    const [{ presets }, contract] = await Promise.all([call("rules"), call("openapi.json")]);
    const { FullRules, NameList } = contract.components.schemas;
    return { presets, rules: FullRules.properties, mostPlayers: NameList.maxItems };
  });
}

export const useAdvice = (state) => useAnswer(state, () => call("games/advice", { state }));

/** Why a selection is not among the choices. Trying it costs nothing, as the service keeps nothing. */
export function useWhyNot(state, keep) {
  const { answer } = useAnswer(keep ? `${keep} ${state}` : null, async (isCurrent) => {
    await new Promise((done) => setTimeout(done, WHY_DELAY_MS)); // More taps may follow.
    if (!isCurrent()) return;
    const action = { type: "bank", keep };
    const refusal = await call("games/advance", { state, action }).catch((error) => error);
    return refusal instanceof Refused ? plainWords(refusal.message) : "";
  });
  return answer;
}

/** The review of every finished turn. It asks only about those that it has not seen. */
export function useReview(record) {
  const { first, moves } = record;
  const endsATurn = ({ events }) =>
    events.some(({ type }) => ["turn_started", "won"].includes(type));
  const actions = actionsOf(moves.slice(0, moves.findLastIndex(endsATurn) + 1));
  const texts = actions.map((action) => JSON.stringify(action));
  const parts = useRef([]);
  // An undo, or another game, leaves parts that are no longer this game's.
  const stale = parts.current.findIndex(
    (part) => part.first !== first.state || part.text !== texts.slice(part.from, part.to).join(),
  );
  if (stale >= 0) parts.current = parts.current.slice(0, stale);

  const { answer, error, retry } = useAnswer(first.state + texts.join(), async (isCurrent) => {
    while (parts.current.at(-1)?.to !== actions.length) {
      const { to: from = 0, review: { state } = first } = parts.current.at(-1) ?? {};
      const to = Math.min(from + ACTIONS_PER_REVIEW, actions.length);
      const review = await call("games/review", { state, actions: actions.slice(from, to) });
      if (!isCurrent()) return;
      const text = texts.slice(from, to).join();
      parts.current = [...parts.current, { first: first.state, from, to, text, review }];
    }
    return true;
  });
  const reviews = parts.current.map((part) => part.review);
  return {
    review: reviews.length ? joined(reviews) : null,
    isWhole: Boolean(answer),
    error,
    retry,
  };
}

function joined(reviews) {
  const players = reviews.at(-1).players.map((_, seat) => {
    const own = reviews.flatMap((review) => review.players[seat] ?? []);
    const sum = (name) =>
      own.some((part) => part[name] === null) ? null : own.reduce((n, part) => n + part[name], 0);
    const sums = Object.fromEntries(Object.keys(own[0]).map((name) => [name, sum(name)]));
    return { ...sums, best_turn: Math.max(...own.map((part) => part.best_turn)) };
  });
  const turns = reviews.flatMap((review) => review.turns);
  return {
    players,
    decisions: reviews.flatMap((review) => review.decisions),
    // Before the first turn, then after each.
    chances: [reviews[0].win_chances, ...turns.map((turn) => turn.win_chances)],
    isEstimate: reviews.some((review) => review.objective === "estimate"),
  };
}
