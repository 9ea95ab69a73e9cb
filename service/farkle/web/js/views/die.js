import { html } from "../../vendor/preact-htm.js";
import { JOKER, readFaceList } from "../text.js";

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

/**
 * A `mark`, from `marksOf`, gives it a letter and, if it is loaded, a colour. A joker may be given
 * the face that it is `readAs`.
 */
export function Die({
  as = "span",
  face,
  readAs,
  mark,
  class: classes = "",
  style,
  ...attributes
}) {
  return html`<${as}
    class="die ${mark?.hue ? "loaded" : ""} ${readAs ? "stands-in" : ""} ${classes}"
    style=${{ ...style, "--hue": String(mark?.hue ?? 0) }}
    title=${mark?.name}
    data-letter=${mark?.letter}
    ...${attributes}
  >
    ${PIPS[readAs ?? face]?.map(pip)}${face === JOKER && html`<span class="joker" />`}
  <//>`;
}

function pip(cell) {
  const gridArea = `${Math.floor(cell / 3) + 1} / ${(cell % 3) + 1}`;
  return html`<span class="pip" style=${{ gridArea }} />`;
}

export const spoken = (face, mark, readAs) =>
  readFaceList([face], [readAs]) + (mark ? ` (${mark.letter}, ${mark.name})` : "");

export const Faces = ({ faces, marks = [], readings = [] }) =>
  html`<span
    class="faces"
    role="img"
    aria-label=${faces.map((face, i) => spoken(face, marks[i], readings[i])).join(" ")}
  >
    ${faces.map((face, i) => html`<${Die} face=${face} mark=${marks[i]} readAs=${readings[i]} />`)}
  </span>`;
