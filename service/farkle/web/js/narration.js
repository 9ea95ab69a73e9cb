// Events as beats: a scene to draw, a line to say, and how long to dwell on it.

import { number } from "./format.js";

const DWELL_MS = { step: 950, news: 1500 };

/** What the table shows when nothing is being played out. */
export function sceneOf(game) {
  const { players, current, closer, winner, turn } = structuredClone(game);
  return { players, current, closer, winner, ...turn, selected: [], mood: "" };
}

/** Yields a beat for each event, from the game before them to the game after. */
export function* beats(before, { game, events }, watched) {
  const scene = sceneOf(before);
  scene.players.push(...structuredClone(game.players.slice(scene.players.length)));
  for (const event of events) {
    const [line, weight] = play(scene, event, scene.players[event.player]) ?? [];
    if (!line) continue;
    // Players need no time to take in their own choices, only what comes of them.
    const dwell = weight === "news" || watched ? DWELL_MS[weight] : 0;
    yield { scene, line, dwell: dwell ?? 0, thrown: event.type === "rolled" };
  }
}

function play(scene, event, player) {
  const { name } = player;
  player.score = event.score ?? player.score;
  switch (event.type) {
    case "rolled": {
      const setAside = scene.selected.map((position) => scene.dice[position]);
      const kept = scene.mood === "hot" ? [] : [...scene.kept, ...setAside];
      Object.assign(scene, { dice: event.dice, kept, selected: [], mood: "" });
      return [`${name} rolled ${event.dice.join(" ")}.`, "step"];
    }
    case "kept":
      Object.assign(scene, { selected: event.positions, points: event.turn_points });
      return [`${name} kept ${event.keep.join(" ")} for ${number(event.points)}.`, "step"];
    case "hot_dice":
      scene.mood = "hot";
      return ["Hot dice!", "news"];
    case "farkled":
      Object.assign(scene, { mood: "farkle", points: 0 });
      return [
        `Farkle! ${name} ${event.lost ? `lost ${number(event.lost)}` : "scored nothing"}.`,
        "news",
      ];
    case "penalized":
      return [`${name} paid a penalty of ${number(event.points)}.`, "news"];
    case "banked":
      Object.assign(scene, { mood: "", points: event.points });
      player.on_board = true;
      return [`${name} banked ${number(event.points)}.`, "step"];
    case "final_round":
      return [`Final round! Everyone else has one turn to beat ${name}.`, "news"];
    case "score_set":
      return [`Score corrected: ${name}, ${number(event.score)}.`];
    case "joined":
    case "left":
    case "passed":
      return [`${name} ${event.type}.`];
    case "won":
      return [`${name} won with ${number(event.score)}!`];
  }
}
