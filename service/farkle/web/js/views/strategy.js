// @ts-check
// When to bank with each number of dice left, at the scores as they stand.

/** @import { BankRange, Game } from "../types.js" */

import { html, useRef } from "../../vendor/preact-htm.js";
import { call } from "../api.js";
import { useAnswer } from "../asking.js";
import { positionOf } from "../position.js";
import { diceCount, listOf, number } from "../text.js";
import { Failure } from "./controls.js";

/** @typedef {{ name: string, rows: { dice: number, bank: BankRange[] }[] }} Plan */

const POINT_UNIT = 50;

/**
 * @param {object} props
 * @param {Game} props.game
 * @param {boolean} props.isWatching  The last person's plan then stays, so that nothing jumps.
 */
export function StrategyCard({ game, isWatching }) {
  const position = positionOf(game);
  const key = isWatching ? null : JSON.stringify(position);
  const { answer, error, retry } = useAnswer(key, () => call("strategy", position));
  /** @type {{ current: Plan | undefined }} */
  const last = useRef();
  if (answer) last.current = { name: game.players[game.current].name, rows: answer.by_dice };
  const plan = last.current;

  let body = html`<p class="quiet">
    ${isWatching ? "It comes with your turn." : "Working it out…"}
  </p>`;
  if (error) body = html`<${Failure} what="The plan" retry=${retry} />`;
  else if (plan) body = html`<${PlanChart} ...${plan} isStale=${!answer} />`;
  return html`<section id="strategy" class="card" aria-labelledby="strategy-title">
    <h2 id="strategy-title">When to bank</h2>
    ${body}
  </section>`;
}

/** @param {Plan & { isStale: boolean }} props */
function PlanChart({ name, rows, isStale }) {
  const ends = rows.flatMap(({ bank }) => bank.map(({ low, high }) => high ?? low));
  const farthest = 1.3 * Math.max(1000, ...ends);
  /** Most of what matters is at low totals, so those get more room. @param {number} total */
  const place = (total) => `${100 * Math.sqrt(total / farthest)}%`;
  /** @param {BankRange} range */
  const stretch = ({ low, high }) => ({
    "--from": place(low),
    "--to": place(high === null ? farthest : high + POINT_UNIT),
  });
  return html`<table class="plan" aria-busy=${String(isStale)}>
    <caption class="quiet">
      ${name === "You" ? "Your" : html`<bdi>${name}</bdi>’s`} turn total, by the dice left to roll
    </caption>
    ${rows.map(
      ({ dice, bank }) =>
        html`<tr>
          <th scope="row">${diceCount(dice)}</th>
          <td class="track" aria-hidden="true">
            <span>${bank.map((range) => html`<i style=${stretch(range)} />`)}</span>
          </td>
          <td>${listOf(bank.map(inWords)) || "never"}</td>
        </tr>`,
    )}
  </table>`;
}

/** @param {BankRange} range */
function inWords({ low, high }) {
  if (high === null) return `from\u00a0${number(low)}`;
  return high === low ? `at\u00a0${number(low)}` : `${number(low)}\u2060–\u2060${number(high)}`;
}
