// The grid that a figure is drawn on, by mouse, finger or keyboard.

import { useApp } from "../context.js";
import { html, useRef, useState } from "../vendor/htm-preact.mjs";
import { boxOf, cellAt, cellsBetween, has, lined, painted, stamped, wiped } from "./draft.js";
import { Drawing, squaresPath } from "./figure-picture.js";

/** @import { Box, Cell, Draft, Mark, Point } from "./draft.js" */
/** @typedef {"squares" | "line" | "wipe" | Mark} Tool */
/** @typedef {{pointer: number, before: Draft, now: Draft, path: Point[], fills: boolean}} Drag */

const LEAST_ROWS = 9;
const LEAST_COLUMNS = matchMedia("(max-width: 560px)").matches ? 9 : 14;
const EDGE = 0.08; // room for the outline's stroke
const WHOLE_SQUARE = 0.5;
/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * The grid grows to leave a free square on every side, and otherwise stays still.
 * @param {Box | null} view
 * @param {Cell[]} cells
 * @returns {Box}
 */
function viewFor(view, cells) {
  const { top, left, rows, columns } = boxOf(cells);
  const first = view ?? {
    top: top - Math.floor((LEAST_ROWS - rows) / 2),
    left: left - Math.floor((LEAST_COLUMNS - columns) / 2),
    rows: LEAST_ROWS,
    columns: LEAST_COLUMNS,
  };
  if (!cells.length) return first;
  const corners = [
    [first.top, first.left],
    [first.top + first.rows - 1, first.left + first.columns - 1],
  ];
  return boxOf(/** @type {Cell[]} */ ([...corners, [top - 1, left - 1], [top + rows, left + columns]]));
}

/**
 * @param {number} value
 * @param {number} first
 * @param {number} count
 */
function within(value, first, count) {
  return Math.min(Math.max(value, first), first + count - 1);
}

/**
 * @param {{draft: Draft, place: number, tool: Tool, loose: Cell[], strays: number[], hinted: Cell | null,
 *   onChange: (draft: Draft, isNewStep: boolean) => void}} props
 */
export function FigureGrid({ draft, place, tool, loose, strays, hinted, onChange }) {
  const { say } = useApp();
  const drag = useRef(/** @type {Drag | null} */ (null));
  const shown = useRef(/** @type {Box | null} */ (null));
  // The squares must not move from under a finger.
  if (!drag.current || !shown.current) shown.current = viewFor(shown.current, draft.cells);
  const view = shown.current;
  const [cursor, setCursor] = useState(/** @type {Cell} */ ([view.top + 1, view.left + 1]));
  const [, setDrags] = useState(0);

  /** @param {Cell} cell @returns {Cell} */
  const onGrid = ([row, column]) => [within(row, view.top, view.rows), within(column, view.left, view.columns)];

  /** @param {PointerEvent} event @returns {Point} */
  const pointOf = (event) => {
    const fromScreen = /** @type {SVGSVGElement} */ (event.currentTarget).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(fromScreen);
    return [x, y];
  };

  /** @param {Drag} going @param {Point} point */
  const reach = (going, point) => {
    const from = onGrid(cellAt(going.path.at(-1) ?? point));
    const cell = onGrid(cellAt(point));
    going.path.push(point);
    let next = going.now;
    if (tool === "squares") next = painted(next, cellsBetween(from, cell), going.fills);
    else if (tool === "line") next = lined(going.before, going.path);
    else if (tool === "wipe") next = wiped(next, point);
    else if (going.path.length === 1) next = stamped(next, tool, cell);
    if (next !== going.now) onChange(next, going.now === going.before);
    going.now = next;
  };

  /** @param {PointerEvent} event */
  const press = (event) => {
    const point = pointOf(event);
    const cell = cellAt(point);
    if (drag.current || event.button !== 0 || !has([cell], onGrid(cell))) return;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    drag.current = { pointer: event.pointerId, before: draft, now: draft, path: [], fills: !has(draft.cells, cell) };
    setCursor(cell);
    reach(drag.current, point);
  };

  /** @param {PointerEvent} event */
  const move = (event) => {
    if (drag.current?.pointer === event.pointerId) reach(drag.current, pointOf(event));
  };

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (drag.current?.pointer !== event.pointerId) return;
    drag.current = null;
    setDrags((count) => count + 1);
  };

  /** @param {Cell} cell @returns {Point} */
  const middle = ([row, column]) => [column + 0.5, row + 0.5];

  /** @param {KeyboardEvent} event */
  const type = (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    let next = draft;
    if (arrow) {
      const cell = onGrid([cursor[0] + arrow[0], cursor[1] + arrow[1]]);
      setCursor(cell);
      if (event.shiftKey && tool === "squares") next = painted(draft, [cursor, cell], true);
      if (event.shiftKey && tool === "line") next = lined(draft, [middle(cursor), middle(cell)]);
    } else if (tool === "squares") next = painted(draft, [cursor], !has(draft.cells, cursor));
    else if (tool === "wipe") next = wiped(draft, middle(cursor), WHOLE_SQUARE);
    else if (tool !== "line") next = stamped(draft, tool, cursor);
    if (next !== draft) onChange(next, true);
  };

  const across = Array.from({ length: view.rows + 1 }, (_, step) => `M${view.left} ${view.top + step}h${view.columns}`);
  const down = Array.from({ length: view.columns + 1 }, (_, step) => `M${view.left + step} ${view.top}v${view.rows}`);
  const where = { row: cursor[0] - view.top + 1, column: cursor[1] - view.left + 1 };
  return html`
    <div class="figure-grid" role="application" tabindex="0" aria-label=${say("figure-editor.grid")}
      aria-describedby="figure-keys" onKeyDown=${type}>
      <svg viewBox=${[view.left - EDGE, view.top - EDGE, view.columns + 2 * EDGE, view.rows + 2 * EDGE].join(" ")}
        aria-hidden="true" onPointerDown=${press} onPointerMove=${move} onPointerUp=${release} onPointerCancel=${release}>
        <rect class="sheet" x=${view.left} y=${view.top} width=${view.columns} height=${view.rows} />
        <path class="ruling" d=${[...across, ...down].join("")} />
        <${Drawing} draft=${draft} place=${place} strays=${strays} />
        <path class="loose" d=${squaresPath(loose.filter((cell) => has(draft.cells, cell)))} />
        ${hinted && html`<path class="hinted" d=${squaresPath([hinted])} />`}
        <path class="cursor" d=${squaresPath([cursor])} />
      </svg>
      <span class="unseen" aria-live="polite">
        ${say(has(draft.cells, cursor) ? "figure-editor.at-filled" : "figure-editor.at-empty", where)}
      </span>
    </div>`;
}
