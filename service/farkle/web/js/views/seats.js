// Who is to play a new game, and with which dice.

import { html, useState } from "../../vendor/preact-htm.js";
import { withFittingNames } from "../draft.js";
import { Button, Field } from "./controls.js";
import { LoadoutFields } from "./loadout-fields.js";

export const LEVELS = { easy: "Easy computer", normal: "Normal computer", best: "Best computer" };

export function Seats({ draft, presets, named, mostPlayers, chosenRules, faults, change }) {
  const { players, realDice } = draft;
  const preset = presets?.find(({ name }) => name === draft.preset);
  const isFull = players.length >= mostPlayers;

  // Each player who was removed leaves a gap of their height, before some seat. So no other ×
  // slides under a second tap, and they can be put back.
  const [gaps, setGaps] = useState([]);

  const updated = (seat, changes) => players.map((p, s) => (s === seat ? { ...p, ...changes } : p));
  const update = (seat, changes) => change({ players: updated(seat, changes) });
  const setLevel = (seat, level) =>
    change(withFittingNames({ ...draft, players: updated(seat, { level }) }));
  const add = () => {
    let count = players.length + 1;
    while (players.some(({ name }) => name === `Player ${count}`)) count++;
    change({ players: [...players, { name: `Player ${count}`, level: null }] });
  };
  const remove = (seat, { offsetHeight: height }) => {
    const earlier = gaps.filter((gap) => gap.seat <= seat);
    const later = gaps.slice(earlier.length).map((gap) => ({ ...gap, seat: gap.seat - 1 }));
    setGaps([...earlier, { player: players[seat], seat, height }, ...later]);
    change({ players: players.filter((_, s) => s !== seat) });
    document.getElementById("add-player").focus({ preventScroll: true });
  };
  const putBack = (gap) => {
    const index = gaps.indexOf(gap);
    const later = gaps.slice(index + 1).map((other) => ({ ...other, seat: other.seat + 1 }));
    setGaps([...gaps.slice(0, index), ...later]);
    change({ players: [...players.slice(0, gap.seat), gap.player, ...players.slice(gap.seat)] });
    document.getElementById("add-player").focus({ preventScroll: true });
  };
  const gapsBefore = (seat) =>
    gaps
      .filter((gap) => gap.seat === seat)
      .map(
        (gap) =>
          html`<p class="removed" style=${{ minHeight: `${gap.height}px` }}>
            <${Button} why=${isFull} onPress=${() => putBack(gap)}>Put back<//>
            <span class="quiet"><bdi>${gap.player.name}</bdi> was removed.</span>
          </p>`,
      );

  const seatFields = ({ name, level, dice }, seat) =>
    html`<div class="seat">
      <div class="beside">
        <${Field}
          id="name-${seat}"
          label="Player ${seat + 1}"
          value=${name}
          fault=${faults[`/players/${seat}`]}
          onText=${(name) => update(seat, { name })}
        />
        ${
          !realDice &&
          html`<select
            aria-label="Who plays seat ${seat + 1}"
            value=${level ?? ""}
            onChange=${({ target }) => setLevel(seat, target.value || null)}
          >
            <option value="">Person</option>
            ${Object.entries(LEVELS).map(([value, label]) => html`<option value=${value}>${label}</option>`)}
          </select>`
        }
        ${
          players.length > 1 &&
          html`<button
            type="button"
            aria-label="Remove player ${seat + 1}"
            onClick=${({ target }) => remove(seat, target.closest(".seat"))}
          >
            ×
          </button>`
        }
      </div>
      ${
        preset &&
        html`<${LoadoutFields}
          id="dice-${seat}"
          typed=${dice}
          count=${chosenRules?.dice_count ?? preset.rules.dice_count}
          named=${named}
          rules=${chosenRules}
          fault=${faults[`/loadouts/${seat}`]}
          load=${(dice) => update(seat, { dice })}
        />`
      }
    </div>`;

  return html`
    ${players.map((player, seat) => [gapsBefore(seat), seatFields(player, seat)])}
    ${gapsBefore(players.length)}
    <button
      id="add-player"
      type="button"
      aria-disabled=${String(isFull)}
      onClick=${() => isFull || add()}
    >
      Add a player
    </button>
  `;
}
