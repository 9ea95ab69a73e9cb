import { html } from "./dom.js";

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

function pips(face) {
  return PIPS[face].map((cell) => {
    const pip = html("span", { class: "pip" });
    pip.style.gridArea = `${Math.floor(cell / 3) + 1} / ${(cell % 3) + 1}`;
    return pip;
  });
}

export const diePicture = (face) =>
  html("span", { class: "die", role: "img", "aria-label": face }, ...pips(face));

export const dieButton = (face, label, onclick) =>
  html("button", { class: "die", type: "button", "aria-label": label, onclick }, ...pips(face));
