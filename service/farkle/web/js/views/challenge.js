// The daily challenge: what it is, and how it went.

import { html } from "../../vendor/preact-htm.js";
import { useComputersScore } from "../asking.js";
import { resultText } from "../challenge.js";
import { number, signed } from "../text.js";
import { CopyButton, Failure, Figures } from "./controls.js";

export const ChallengeCard = ({ day }) =>
  html`<section class="card" aria-labelledby="challenge-title">
    <h2 id="challenge-title">The challenge of ${day}</h2>
    <p class="quiet">
      Everyone who plays this day gets the same throws, so only your decisions set you apart. There
      are no hints, and there is no Undo.
    </p>
  </section>`;

export function ChallengeResult({ record, reviewed: { review, isWhole } }) {
  const { answer: computer, error, retry } = useComputersScore(record.first);
  if (error) return html`<${Failure} what="The computer’s score" retry=${retry} />`;
  if (!isWhole || computer === undefined) return null;

  const { score } = record.reply.game.players[0];
  const { luck_points: luck, expected_points_lost: givenAway } = review.players[0];
  const figures = {
    Score: number(score),
    Luck: signed(luck, number),
    "Given away": number(givenAway),
    "Computer, same dice": number(computer),
  };
  const text = resultText({ day: record.day, score, luck, givenAway, computer });
  return html`<div id="challenge" class="challenge">
    <${Figures} figures=${figures} />
    <${CopyButton} text=${text}>Copy your result<//>
  </div>`;
}
