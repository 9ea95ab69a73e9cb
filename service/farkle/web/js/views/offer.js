// @ts-check
// What the score sheet says of an offer, right under the turn that left it.

/** @import { GameRecord } from "../types.js" */

import { html } from "../../vendor/preact-htm.js";
import { describeOffer } from "../text.js";
import { Button } from "./controls.js";

const NO_OFFER =
  "A typed total leaves no offer, as it does not say which dice were left. If the next player " +
  "takes the turn over, count its points in their total. Or enter each throw.";

function goToTheThrow() {
  document.getElementById("faces")?.focus();
  document.querySelector(".controls")?.scrollIntoView({ block: "nearest" });
}

/** @param {{ record: GameRecord }} props */
export function OfferNote({ record: { reply, moves } }) {
  const { players, current, turn, rules } = reply.game;
  if (!turn.offer) {
    const wasTyped = moves.at(-1)?.actions[0].points > 0;
    return rules.piggyback && wasTyped && html`<p id="no-offer" class="quiet">${NO_OFFER}</p>`;
  }
  return html`<p id="offer" class="offer">
    <span> <bdi>${players[current].name}</bdi> may take over ${describeOffer(turn.offer)}. </span>
    <${Button} onPress=${goToTheThrow}>Enter the throw<//>
  </p>`;
}
