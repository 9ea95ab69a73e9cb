// Questions to the service that change nothing. Their answers are never saved.

import { useEffect, useRef, useState } from "../vendor/preact-htm.js";
import { Refused, Unreachable, call, service } from "./api.js";

const PAUSE_MS = 200;

const pause = (ms) => new Promise((done) => setTimeout(done, ms));

/** Runs `ask` for each new `key` that is not null. An answer is only ever given for its own key. */
export function useAnswer(key, ask) {
  const [settled, setSettled] = useState({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (key === null) return;
    let isCurrent = true;
    if (settled.error) setSettled({});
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
  const hasFailed = settled.key === key && settled.error instanceof Unreachable;
  useEffect(() => {
    if (!hasFailed) return;
    const listening = new AbortController();
    service.addEventListener("answered", retry, { signal: listening.signal });
    addEventListener("online", retry, { signal: listening.signal });
    return () => listening.abort();
  }, [hasFailed, attempt]);
  return { ...(settled.key === key && settled), retry };
}

/** The presets, the named dice, and what the contract says of each rule. */
export function useCatalogue(isWanted) {
  const hasCome = useRef(false);
  // Once it has come it is kept. Until then, each time that it is wanted asks afresh.
  return useAnswer(isWanted || hasCome.current ? "catalogue" : null, async () => {
    const asked = ["rules", "dice", "openapi.json"].map((path) => call(path));
    const [{ presets }, { dice: named }, contract] = await Promise.all(asked);
    const { FullRules, NameList } = contract.components.schemas;
    hasCome.current = true;
    return { presets, named, rules: FullRules.properties, mostPlayers: NameList.maxItems };
  });
}

export const useFeatures = () => useAnswer("features", () => call("features"));

export const useNamedDice = () => useAnswer("dice", async () => (await call("dice")).dice);

/** A search takes seconds, so each waits for the one before, and is dropped if it is stale by then. */
export function useBestSets(body) {
  const last = useRef();
  return useAnswer(body && JSON.stringify(body), (isCurrent) => {
    const ask = () => isCurrent() && call("dice/best", body);
    last.current = Promise.allSettled([last.current, pause(3 * PAUSE_MS)]).then(ask);
    return last.current;
  });
}

export const useAdvice = (state) => useAnswer(state, () => call("games/advice", { state }));

export const useRuleSheet = (rules) => useAnswer("sheet", () => call("rules/sheet", { rules }));

/** The score of the best computer, if it plays a lone player's game from its `first` state. */
export const useComputersScore = ({ state }) =>
  useAnswer(state, async () => {
    const { game } = await call("games/advance", { state, action: { type: "auto", seats: [0] } });
    return game.players[0].score;
  });

/** For a body that changes as the player taps or types. It waits for a pause in that. */
const useAnswerAfterPause = (path, body) =>
  useAnswer(body && JSON.stringify(body), async (isCurrent) => {
    await pause(PAUSE_MS);
    return isCurrent() && call(path, body);
  });

export const useOdds = (body) => useAnswerAfterPause("odds", body);

/** The names of those that are on to no effect. The last answer stands until the next has come. */
export function useIdleRules(rules) {
  const { answer, error } = useAnswerAfterPause("rules/sheet", rules && { rules });
  const names = useRef([]);
  if (answer || error || !rules) names.current = answer?.without_effect ?? [];
  return names.current;
}

/** Why a selection is not among the choices. Trying it costs nothing, as the service keeps nothing. */
export function useWhyNot({ state, game: { rules, turn } }, keep) {
  // A room shows no state, so there the throw is scored by itself.
  const [path, body] = state
    ? ["games/advance", { state, action: { type: "bank", keep } }]
    : ["score", { dice: turn.dice, triple: turn.triple, keep, rules }];
  const { error } = useAnswerAfterPause(path, keep && body);
  return error instanceof Refused ? error.message : "";
}
