// Each player's chance to win, turn by turn.

import { $, html, svg } from "./dom.js";
import { percent, seatColour } from "./format.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [336, 116, 36, 8];
const LEAST_TURNS_SHOWN = 8;

export function drawChart({ saved: { chances }, game }) {
  if (!chances.length) {
    const why = "This needs two or more players, and rules that the service has solved.";
    $("chart").replaceChildren(html("p", { class: "quiet" }, why));
    return;
  }
  const x = (turn) =>
    LEFT + (turn / Math.max(chances.length - 1, LEAST_TURNS_SHOWN)) * (WIDTH - LEFT - MARGIN);
  const y = (chance) => MARGIN + (1 - chance) * (HEIGHT - 2 * MARGIN);
  const marks = [0, 0.5, 1].flatMap((chance) => [
    svg("line", { x1: LEFT, x2: WIDTH - MARGIN, y1: y(chance), y2: y(chance) }),
    svg("text", { x: LEFT - 7, y: y(chance) + 3 }, percent(chance, 0)),
  ]);
  const legend = [];
  game.players.forEach(({ name, active }, seat) => {
    const known = chances.flatMap(({ bySeat }, turn) =>
      seat in bySeat ? [[turn, bySeat[seat]]] : [],
    );
    if (!known.length || !active) return;
    const [turn, latest] = known.at(-1);
    const colour = { "--seat": seatColour(seat) };
    marks.push(
      svg("polyline", {
        ...colour,
        points: known.map(([t, chance]) => `${x(t)},${y(chance)}`).join(" "),
      }),
      svg("circle", { ...colour, cx: x(turn), cy: y(latest), r: 3.5 }),
    );
    legend.push(
      html("li", colour, html("bdi", {}, name), " ", html("strong", {}, percent(latest))),
    );
  });
  const label = "The chance to win at the start of each turn. The latest figures follow.";
  const crowded = game.players.filter(({ active }) => active).length > 2;
  $("chart").replaceChildren(
    svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label }, ...marks),
    html("ol", { class: "legend" }, ...legend),
    crowded ? html("p", { class: "quiet" }, "Each against their leading opponent alone.") : "",
  );
}
