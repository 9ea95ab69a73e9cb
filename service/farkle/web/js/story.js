// What a game's events come to: lines to read, and a scene to draw. It only repeats what the events
// say, and skips any that it does not know.

import { readingsOf } from "./jokers.js";
import { faceList, listOf, number, readFaceList } from "./text.js";

const lossOf = ({ lost }) => (lost ? `lost ${number(lost)}` : "scored nothing");

const tripleOf = ({ triple }) => (triple ? ` The triple ${faceList(triple)} is open.` : "");
const streakOf = ({ farkle_streak: count }) => (count > 1 ? ` for ${count} farkles in a row` : "");

const LINES = {
  turn_started: (name, e) => e.on_offer && `${name} is offered ${number(e.on_offer)}.`,
  piggybacked: (name, e) => `${name} took over ${number(e.points)}.${tripleOf(e)}`,
  rolled: (name, e) => `${name} rolled ${faceList(e.dice)}.`,
  kept: (name, e) =>
    `${name} kept ${readFaceList(e.keep, readingsOf(e.keep, e.melds))} for ${number(e.points)}.${tripleOf(e)}`,
  hot_dice: () => "Hot dice! Every die scored, so they all come back.",
  farkled: (name, e) => `Farkle! ${name} ${lossOf(e)}.`,
  overshot: (name, e) => `Too much! ${name} ${lossOf(e)}.`,
  penalized: (name, e, { rules }) =>
    e.struck
      ? `${name} lost ${number(e.points)}${streakOf(rules)}, with a bank of ${number(e.struck)} struck out.`
      : `${name} paid a penalty of ${number(e.points)}${streakOf(rules)}.`,
  bumped: (name, e, { players }) =>
    `Bumped by ${players[e.by].name}! ${name} fell back to ${number(e.score)}.`,
  banked: (name, e) => `${name} banked ${number(e.points)}.`,
  passed: (name) => `${name} missed a turn.`,
  timed_out: (name, e) => `${name} ran out of time, and ${lossOf(e)}.`,
  score_set: (name, e) => `Score corrected: ${name}, ${number(e.score)}.`,
  joined: (name) => `${name} joined.`,
  left: (name) => `${name} left.`,
  came_back: (name) => `${name} came back.`,
  final_round: () => "Final round!",
  playoff: (_, e, { players }) =>
    `Play-off! ${listOf(e.seats.map((s) => players[s].name))} are tied.`,
  instant_win: () => "An instant win!",
  won: (name, e) => `${name} won with ${number(e.score)}!`,
};
const MOODS = {
  hot_dice: "hot",
  farkled: "farkle",
  overshot: "farkle",
  timed_out: "farkle",
  won: "won",
};

export const lineFor = (event, game) =>
  LINES[event.type]?.(game.players[event.player].name, event, game);

export const endsATurn = ({ type }) => type === "turn_started" || type === "won";

const BARE_TABLE = {
  dice: [],
  hand: null,
  positions: [],
  melds: [],
  keptMelds: [],
  points: 0,
  mood: "",
};

/**
 * The table after these events. A turn's last dice and its `result` stay until the next roll, and
 * a person's `lastFarkle` until a person next plays.
 */
export function sceneAfter({ first, reply, levels }, events) {
  const scene = {
    ...BARE_TABLE,
    scores: first.players.map(({ score }) => score),
    mover: first.current,
    thrower: first.current,
    throwNumber: 0,
    line: "",
    result: [],
    lastFarkle: null,
    contenders: null,
    tied: [],
    turnsFinished: 0,
  };
  let isNewTurn = true;
  for (const event of events) {
    const { type, player } = event;
    if (endsATurn(event)) scene.turnsFinished++;
    if (type === "turn_started") {
      [scene.mover, isNewTurn] = [player, true];
      continue;
    }
    const line = lineFor(event, reply.game);
    if (!line) continue;
    if (isNewTurn) Object.assign(scene, BARE_TABLE, { result: [] });
    isNewTurn = false;
    scene.line = line;
    scene.mood = MOODS[type] ?? (type === "banked" ? "" : scene.mood);
    if (event.score !== undefined) scene.scores[player] = event.score;
    if (type === "playoff") scene.contenders = event.seats;
    if (type === "won") scene.tied = event.tied ?? [];
    if (type === "rolled") {
      const { dice, hand } = event;
      Object.assign(scene, { dice, hand, thrower: player, positions: [], mood: "", result: [] });
      scene.throwNumber++;
      const { lastFarkle: last, throwNumber } = scene;
      // Alone, the very next tap throws again, perhaps before the farkle has been seen.
      const wasJustNow = last?.player === player && last.throwNumber === throwNumber - 1;
      if (!levels[player] && !wasJustNow) scene.lastFarkle = null;
    } else if (type === "kept") {
      const { positions, melds, turn_points: points } = event;
      Object.assign(scene, { positions, melds, points, keptMelds: [...scene.keptMelds, ...melds] });
    } else if (type === "hot_dice") {
      scene.keptMelds = [];
    } else if (type === "piggybacked") scene.points = event.points;
    else scene.result.push(line);
    if (MOODS[type] === "farkle") {
      const { dice, throwNumber } = scene;
      if (!levels[player]) scene.lastFarkle = { line, dice, throwNumber, player };
      scene.points = 0;
    }
  }
  return scene;
}
