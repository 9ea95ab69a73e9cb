import { html } from "../../vendor/preact-htm.js";

// Cells of a three by three grid, row by row.
const PIPS = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

export const FACES = Object.keys(PIPS).map(Number);

export const pips = (face) =>
  PIPS[face].map((cell) => {
    const gridArea = `${Math.floor(cell / 3) + 1} / ${(cell % 3) + 1}`;
    return html`<span class="pip" style=${{ gridArea }} />`;
  });

export const Faces = ({ faces }) =>
  html`<span class="faces" role="img" aria-label=${faces.join(" ")}>
    ${faces.map((face) => html`<span class="die">${pips(face)}</span>`)}
  </span>`;
