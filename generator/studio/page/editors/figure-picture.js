// A draft, drawn as the pages draw a figure.

import { html } from "../vendor/htm-preact.mjs";
import { boxOf } from "./draft.js";

/** @import { Cell, Draft, Mark } from "./draft.js" */

const THEME_COLORS = 8;
const LETTERS = 26;
const MARGIN = 0.2;
const DEGREES_IN_A_QUARTER = 90;

/**
 * A pile can have more figures than there are letters, and those go by their number.
 * @param {number} place
 */
export function letterAt(place) {
  if (place >= LETTERS) return String(place + 1);
  return String.fromCharCode("A".charCodeAt(0) + place);
}

/** @param {Cell[]} cells */
export function squaresPath(cells) {
  return cells.map(([row, column]) => `M${column} ${row}h1v1h-1z`).join("");
}

/** @param {Cell[]} cells */
function outlinePath(cells) {
  const filled = new Set(cells.map(String));
  const isEmpty = (/** @type {Cell} */ cell) => !filled.has(String(cell));
  return cells
    .flatMap(([row, column]) => [
      isEmpty([row - 1, column]) ? `M${column} ${row}h1` : "",
      isEmpty([row + 1, column]) ? `M${column} ${row + 1}h1` : "",
      isEmpty([row, column - 1]) ? `M${column} ${row}v1` : "",
      isEmpty([row, column + 1]) ? `M${column + 1} ${row}v1` : "",
    ])
    .join("");
}

/** @param {{mark: Mark}} props */
export function MarkStrokes({ mark }) {
  return mark.strokes.map(
    ({ points, fill }) => html`
    <path class=${`mark ${fill}`} d=${`M${points.join(" ")}${fill === "none" ? "" : "z"}`} />`,
  );
}

/**
 * For inside an `svg` that is measured in squares.
 * @param {{draft: Draft, place: number, strays?: number[]}} props
 */
export function Drawing({ draft, place, strays = [] }) {
  const squares = squaresPath(draft.cells);
  const pose = `rotate(${draft.turns * DEGREES_IN_A_QUARTER}) scale(${draft.mirrored ? -1 : 1} 1)`;
  return html`
    <g class="drawing" style=${`--color: ${draft.color || `var(--figure-${(place % THEME_COLORS) + 1})`}`}>
      <path class="tint" d=${squares} />
      ${draft.marks.map(
        (mark, index) => html`
        <g class=${strays.includes(index) ? "stray" : ""} transform=${`translate(${mark.at}) ${pose}`}>
          <${MarkStrokes} mark=${mark} />
        </g>`,
      )}
      <path class="squares" d=${squares} />
      <path class="outline" d=${outlinePath(draft.cells)} />
    </g>`;
}

/**
 * Small figures stay small, so that sizes can be compared.
 * @param {{draft: Draft, place: number}} props
 */
export function Thumbnail({ draft, place }) {
  const { top, left, rows, columns } = boxOf(draft.cells);
  const side = Math.max(rows, columns, 6) + 2 * MARGIN;
  const view = [left - (side - columns) / 2, top - (side - rows) / 2, side, side].join(" ");
  return html`
    <svg class="figure-thumbnail" viewBox=${view} aria-hidden="true"><${Drawing} draft=${draft} place=${place} /></svg>`;
}
