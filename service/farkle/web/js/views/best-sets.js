// @ts-check
// The best sets of a bag, each with a way to the table.

/** @import { DiceSet } from "../types.js" */
/** @import { Search } from "../bag.js" */
/** @import { Session } from "../session.js" */

import { html } from "../../vendor/preact-htm.js";
import { Refused } from "../api.js";
import { startingWith } from "../bag.js";
import { FAIR_NAME } from "../loadouts.js";
import { number, percent } from "../text.js";
import { Button, Failure } from "./controls.js";
import { Bars } from "./named-dice.js";
import { Waiting } from "./waiting.js";

/** @typedef {{ answer?: { sets: DiceSet[] }, error?: Error, retry: () => void }} Found */

/**
 * The answer in short, for where the dice are ticked while the sets themselves are out of sight.
 * @param {{ search: Search | null, found: Found }} props
 */
export function BestSoFar({ search, found: { answer, error } }) {
  let text = search ? "Trying sets of your dice…" : "Add your dice to see which to bring.";
  if (error) text = "The best sets could not be found.";
  if (search && answer) {
    const [{ picks, win_chance }] = answer.sets;
    const names = picks.map((pick) => search.bag[pick].name);
    const counted = [...new Set(names)].map(
      (name) => `${names.filter((other) => other === name).length}\u00a0×\u00a0${name}`,
    );
    const chance = win_chance === null ? "" : `${percent(win_chance)} to win. `;
    text = `${chance}Bring ${counted.join(", ") || "only fair dice"}.`;
  }
  return html`<p id="best-so-far">
    <span>${text}</span>
    <${Button} why=${!search} onPress=${goToTheSets}>See the sets<//>
  </p>`;
}

function goToTheSets() {
  const heading = document.getElementById("sets-title");
  heading?.focus({ preventScroll: true });
  heading?.parentElement?.scrollIntoView();
}

/**
 * @param {object} props
 * @param {Search | null} props.search
 * @param {Found} props.found
 * @param {boolean} props.rivalStarts
 * @param {Session} props.session
 * @param {() => void} props.showGame
 */
export function BestSets({ search, found, rivalStarts, session, showGame }) {
  const { answer, error, retry } = found;

  let body = html`<p class="quiet">Add some dice to your bag, and set the points to win.</p>`;
  if (error instanceof Refused) body = html`<p class="error">Points to win: ${error.message}</p>`;
  else if (error) body = html`<${Failure} what="The best sets" retry=${retry} />`;
  else if (search && !answer) body = html`<p class="quiet">Trying sets of your dice…</p>`;
  else if (search && answer) {
    /** @type {(set: DiceSet, realDice: boolean) => Promise<void>} */
    const play = async (set, realDice) => {
      if (!(await session.mayLeave("Play with these dice"))) return;
      session.cancel();
      if (await session.submit(startingWith(set, search, { realDice, rivalStarts }))) showGame();
    };
    body = html`<ol class="sets">
        ${answer.sets.map((set, rank) => html`<${OneSet} ...${{ set, rank, search, play }} />`)}
      </ol>
      <p class="quiet">
        The chance to win is an estimate for good play on both sides, whoever starts. Badges are not
        counted.
      </p>`;
  }
  return html`<section id="best-sets" class="card" aria-labelledby="sets-title">
    <h2 id="sets-title" tabindex="-1">The best dice to bring</h2>
    <${Waiting} session=${session} />
    <div aria-live="polite" aria-busy=${String(Boolean(search) && !answer && !error)}>${body}</div>
  </section>`;
}

/**
 * @param {object} props
 * @param {DiceSet} props.set
 * @param {number} props.rank
 * @param {Search} props.search
 * @param {(set: DiceSet, realDice: boolean) => void} props.play
 */
function OneSet({ set, rank, search, play }) {
  const { picks, loadout, win_chance, expected_points, farkle_chance } = set;
  const names = loadout.map((_, index) => search.bag[picks[index]]?.name ?? FAIR_NAME);
  const title = `set-${rank}`;
  return html`<li>
    <h3 id=${title}>
      ${win_chance === null ? `Set ${rank + 1}` : `${percent(win_chance)} to win`}
    </h3>
    <p class="quiet">
      ${number(expected_points)} points a turn. A first throw farkles ${percent(farkle_chance)} of
      the time.
    </p>
    <ol class="set-dice">
      ${loadout.map((die, index) => html`<li><${Bars} die=${die} />${names[index]}</li>`)}
    </ol>
    <div class="buttons">
      <${Button} aria-describedby=${title} onPress=${() => play(set, true)}>Use real dice<//>
      <${Button} class="primary" aria-describedby=${title} onPress=${() => play(set, false)}>
        Play on screen
      <//>
    </div>
  </li>`;
}
