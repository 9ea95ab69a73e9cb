// @ts-check
// The page that says which dice to bring: the bag, the next game, and the best sets.

/** @import { NamedDie } from "../types.js" */
/** @import { Bag } from "../bag.js" */
/** @import { Session } from "../session.js" */

import { html, useEffect, useState } from "../../vendor/preact-htm.js";
import { useBestSets, useNamedDice } from "../asking.js";
import { SET_SIZE, latestBag, loadBag, matches, saveBag, searchFor } from "../bag.js";
import { FAIR_NAME, letterOf } from "../loadouts.js";
import { NOT_A_NUMBER, diceCount, readWhole } from "../text.js";
import { BestSets, BestSoFar } from "./best-sets.js";
import { Failure, Field } from "./controls.js";
import { Bars, DiePicker } from "./named-dice.js";

/**
 * @typedef {(changesTo: (latest: Bag) => Partial<Bag>) => void} Change
 * @typedef {{ bag: Bag, named: NamedDie[], change: Change }} Parts
 */

/** @param {{ session: Session, showGame: () => void }} props */
export function BagPage({ session, showGame }) {
  const { answer: named, error, retry } = useNamedDice();
  const [bag, setBag] = useState(loadBag);
  useEffect(() => {
    const follow = () => setBag(latestBag);
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  const search = named ? searchFor(bag, named) : null;
  const found = useBestSets(search);
  if (error) return html`<main><${Failure} what="The dice" retry=${retry} /></main>`;
  if (!named) return html`<main><p class="quiet">Fetching the dice…</p></main>`;

  /** @type {Change} */
  const change = (changesTo) => {
    const latest = latestBag(bag);
    const changed = { ...latest, ...changesTo(latest) };
    saveBag(changed);
    setBag(changed);
  };
  const parts = { bag, named, change };
  return html`<main class="bag-page">
    <div class="play">
      <${OwnDice} ...${parts}><${BestSoFar} ...${{ search, found }} /><//>
      <${NextGame} ...${parts} />
    </div>
    <${BestSets} rivalStarts=${bag.rivalStarts} ...${{ search, found, session, showGame }} />
  </main>`;
}

/** @param {Parts & { children: unknown }} props */
function OwnDice({ bag: { counts }, named, change, children }) {
  const [typed, setTyped] = useState("");
  const owned = named.filter(({ name }) => counts[name]);
  const total = owned.reduce((sum, { name }) => sum + counts[name], 0);
  // A row stays where it is while its count changes, so that no tap lands on another die.
  const [listed, setListed] = useState(owned);
  const [showsAll, setShowsAll] = useState(!total);
  /** @param {string} text */
  const find = (text) => {
    setTyped(text);
    setListed(owned);
  };
  const toggleAll = () => {
    setShowsAll(!showsAll);
    find("");
  };
  let shown = named.filter((die) => showsAll || listed.includes(die) || owned.includes(die));
  if (typed.trim()) shown = named.filter(({ name }) => matches(name, typed));

  /** @param {NamedDie} die */
  const row = (die) => {
    const count = counts[die.name] ?? 0;
    /** @type {(label: string, sign: string, to: number) => unknown} */
    const step = (label, sign, to) => {
      const isAllowed = to >= 0 && to <= SET_SIZE;
      return html`<button
        aria-label="${label} ${die.name}"
        aria-disabled=${String(!isAllowed)}
        onClick=${() => isAllowed && change((latest) => ({ counts: { ...latest.counts, [die.name]: to } }))}
      >
        ${sign}
      </button>`;
    };
    return html`<li key=${die.name} class=${count ? "owned" : ""}>
      <span class="die-name">${die.name}</span>
      <${Bars} die=${die} />
      <span class="stepper">
        ${step("One fewer", "−", count - 1)}
        <output aria-label="How many of ${die.name}">${count}</output>
        ${step("One more", "+", count + 1)}
      </span>
    </li>`;
  };

  return html`<section class="card" aria-labelledby="bag-title">
    <div class="card-head">
      <h2 id="bag-title">Your bag</h2>
      <span id="bag-size" class="quiet">${diceCount(total)}</span>
    </div>
    <p class="quiet">
      For Kingdom Come: Deliverance II. Add the dice that you own; ordinary ones are always there.
    </p>
    <div class="beside">
      <${Field} id="find" type="search" label="Find a die" value=${typed} onText=${find} />
      <button onClick=${toggleAll}>${showsAll ? "Only mine" : `All ${named.length}`}</button>
    </div>
    <ol class="bag">
      ${shown.map(row)}
    </ol>
    ${children}
    ${typed.trim() && !shown.length && html`<p role="status">No die has such a name.</p>`}
    ${
      typed.trim() &&
      total > 0 &&
      html`<p class="quiet">
        In your bag: ${owned.map(({ name }) => `${counts[name]} × ${name}`).join(", ")}.
      </p>`
    }
  </section>`;
}

/** @param {Parts} props */
function NextGame({ bag, named, change }) {
  /** @type {(name: string, index: number) => unknown} */
  const picker = (name, index) => {
    /** @param {NamedDie | undefined} die */
    const pick = (die) =>
      change(({ rival }) => ({
        rival: rival.map((old, i) => (i === index ? (die?.name ?? "") : old)),
      }));
    const label = `Die ${letterOf(index)}`;
    return html`<${DiePicker} name=${name || FAIR_NAME} ...${{ label, named, pick }} />`;
  };
  /** @type {(field: "loneJokers" | "rivalStarts", label: string) => unknown} */
  const tick = (field, label) =>
    html`<label class="inline">
      <input
        type="checkbox"
        checked=${bag[field]}
        onChange=${() => change(() => ({ [field]: !bag[field] }))}
      />
      ${label}
    </label>`;
  const loaded = bag.rival.filter(Boolean).length;

  return html`<section class="card" aria-labelledby="next-game-title">
    <h2 id="next-game-title">The next game</h2>
    <${Field}
      id="target"
      label="Points to win"
      inputmode="numeric"
      value=${bag.target}
      fault=${readWhole(bag.target) === null && NOT_A_NUMBER}
      onText=${(/** @type {string} */ target) => change(() => ({ target }))}
    />
    <details class="loadout">
      <summary>The rival’s dice: ${loaded ? `${loaded} named` : "all fair"}</summary>
      <div class="loadout-dice die-fields">${bag.rival.map(picker)}</div>
    </details>
    ${tick("loneJokers", "A joker may be kept alone")} ${tick("rivalStarts", "The rival starts")}
  </section>`;
}
