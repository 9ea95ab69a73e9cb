// Who is to play a new game, and with which dice.

import { html } from "../../vendor/preact-htm.js";
import { Field } from "./controls.js";
import { LoadoutFields } from "./loadout-fields.js";

const LEVELS = { easy: "Easy computer", normal: "Normal computer", best: "Best computer" };

export function Seats({ draft, presets, mostPlayers, chosenRules, faults, change }) {
  const { players, realDice } = draft;
  const preset = presets?.find(({ name }) => name === draft.preset);
  const isFull = players.length >= mostPlayers;

  const update = (seat, changes) =>
    change({ players: players.map((p, s) => (s === seat ? { ...p, ...changes } : p)) });
  const add = () => {
    const names = players.map((_, index) => `Player ${players.length + 1 + index}`);
    const name = names.find((each) => players.every((player) => player.name !== each)) ?? "";
    change({ players: [...players, { name, level: null }] });
  };
  const remove = (seat) => {
    change({ players: players.filter((_, s) => s !== seat) });
    document.getElementById("add-player").focus();
  };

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
            onChange=${({ target }) => update(seat, { level: target.value || null })}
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
            onClick=${() => remove(seat)}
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
          rules=${chosenRules}
          fault=${faults[`/loadouts/${seat}`]}
          load=${(dice) => update(seat, { dice })}
        />`
      }
    </div>`;

  return html`
    ${players.map(seatFields)}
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
