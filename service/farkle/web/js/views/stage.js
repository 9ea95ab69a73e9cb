// The turn in progress: the players, the dice, the moves and the hint, which all fit one screen.

import { html, useLayoutEffect, useState } from "../../vendor/preact-htm.js";
import { Refused } from "../api.js";
import { plainWords } from "../text.js";
import { restFocus } from "./focus.js";
import { Hint } from "./hint.js";
import { Moves } from "./moves.js";
import { Players } from "./players.js";
import { Table } from "./table.js";

// What the player has picked, typed or asked for, which only holds for one state of the game.
const UNTOUCHED = { positions: [], typed: "", showsHint: false, refusal: "" };

export function Stage({ session, playback, scene, advice, isWatching }) {
  const { state, game, choices } = session.record.reply;
  const [touched, setTouched] = useState({});
  const input = touched.state === state && !isWatching ? touched : UNTOUCHED;
  const change = (changes) => setTouched({ ...input, refusal: "", ...changes, state });

  const keep = input.positions.map((position) => game.turn.dice[position]).sort();
  const choice = choices.find((each) => each.keep.join() === keep.join());
  const play = async (action) => {
    const failure = await session.act(action);
    if (failure instanceof Refused) change({ refusal: plainWords(failure.message) });
  };

  // Picking dice comes next, and they stand before the buttons in the tab order.
  useLayoutEffect(() => {
    if (game.phase === "choose" && document.activeElement.closest(".controls")) restFocus();
  }, [state]);

  const shared = { game, isWatching, input, change };
  return html`<div class="stage">
    ${game.dice_source === "server" && html`<${Players} ...${{ game, scene, isWatching }} />`}
    <${Table} ...${{ ...shared, state, scene, choices, keep, choice }} />
    <${Moves}
      ...${{ ...shared, choice, play }}
      isBusy=${session.pending > 0}
      skip=${() => playback.skip()}
    />
    <${Hint} ...${{ ...shared, advice }} />
  </div>`;
}
