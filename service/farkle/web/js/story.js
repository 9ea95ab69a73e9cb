// What a game's events come to: lines to read, a scene to draw, and a score sheet. It only repeats
// what the events say, and skips any that it does not know.

import { number } from "./text.js";

const lossOf = ({ lost }) => (lost ? `lost ${number(lost)}` : "scored nothing");

const LINES = {
  piggybacked: (name, e) => `${name} took over ${number(e.points)}.`,
  rolled: (name, e) => `${name} rolled ${e.dice.join(" ")}.`,
  kept: (name, e) => `${name} kept ${e.keep.join(" ")} for ${number(e.points)}.`,
  hot_dice: () => "Hot dice!",
  farkled: (name, e) => `Farkle! ${name} ${lossOf(e)}.`,
  overshot: (name, e) => `Too much! ${name} ${lossOf(e)}.`,
  penalized: (name, e) => `${name} paid a penalty of ${number(e.points)}.`,
  banked: (name, e) => `${name} banked ${number(e.points)}.`,
  passed: (name) => `${name} passed.`,
  score_set: (name, e) => `Score corrected: ${name}, ${number(e.score)}.`,
  joined: (name) => `${name} joined.`,
  left: (name) => `${name} left.`,
  final_round: () => "Final round!",
  instant_win: () => "An instant win!",
  won: (name, e) => `${name} won with ${number(e.score)}!`,
};
const MOODS = { hot_dice: "hot", farkled: "farkle", overshot: "farkle", won: "won" };
const RESULTS = { farkled: "Farkle", overshot: "Too much", passed: "Passed", instant_win: "Won" };

export const lineFor = (event, players) => LINES[event.type]?.(players[event.player].name, event);

/** The table after these events. A turn's last dice and its `result` stay until the next roll. */
export function sceneAfter({ first, reply }, events) {
  const scene = {
    scores: first.players.map(({ score }) => score),
    mover: first.current,
    dice: [],
    throwNumber: 0,
    positions: [],
    points: 0,
    mood: "",
    line: "",
    result: [],
    turnsFinished: 0,
  };
  let isNewTurn = true;
  for (const event of events) {
    const { type, player } = event;
    if (type === "turn_started" || type === "won") scene.turnsFinished++;
    if (type === "turn_started") {
      [scene.mover, isNewTurn] = [player, true];
      continue;
    }
    const line = lineFor(event, reply.game.players);
    if (!line) continue;
    if (isNewTurn)
      Object.assign(scene, { dice: [], positions: [], points: 0, mood: "", result: [] });
    isNewTurn = false;
    scene.line = line;
    scene.mood = MOODS[type] ?? (type === "banked" ? "" : scene.mood);
    if (event.score !== undefined) scene.scores[player] = event.score;
    if (type === "rolled") {
      Object.assign(scene, { dice: event.dice, positions: [], mood: "", result: [] });
      scene.throwNumber++;
    } else if (type === "kept") {
      Object.assign(scene, { positions: event.positions, points: event.turn_points });
    } else if (type === "piggybacked") scene.points = event.points;
    else if (type !== "hot_dice") scene.result.push(line);
    if (scene.mood === "farkle") scene.points = 0;
  }
  return scene;
}

/** A row each time round the table. A cell has a turn's `result`, and `notes` on what followed. */
export function sheetRows({ first }, events) {
  const rows = [];
  let mover = first.current;
  if (first.players.some(({ score }) => score)) {
    rows.push(first.players.map(({ score }) => ({ result: number(score), notes: [] })));
    rows[0].isStart = true;
  }
  const newRow = () => rows[rows.push([]) - 1];
  const note = (seat, text) => {
    const row = rows.findLast((cells) => cells[seat]) ?? rows.at(-1) ?? newRow();
    (row[seat] ??= { notes: [] }).notes.push(text);
  };
  for (const { type, player, points, score } of events) {
    const result = type === "banked" ? `+${number(points)}` : RESULTS[type];
    if (result) {
      const last = rows.at(-1);
      const row = !last || last.slice(mover).some((cell) => cell?.result) ? newRow() : last;
      row[mover] = { notes: [], ...row[mover], result, isBank: type === "banked" };
    }
    if (type === "turn_started") mover = player;
    if (type === "penalized") note(player, `−${number(points)}`);
    if (type === "score_set") note(player, `set to ${number(score)}`);
    if (type === "left") note(player, "left");
  }
  return rows;
}
