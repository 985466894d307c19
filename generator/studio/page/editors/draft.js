// A figure while it is being drawn. generator/studio/figures/drafts.py makes one from a config's figure, and back.

/** @import { Problem, Value } from "../types.js" */

/** @typedef {[number, number]} Cell row and column, which may be negative */
/** @typedef {[number, number]} Point across and down, in squares */
/** @typedef {{points: Point[], fill: string}} Stroke */
/**
 * @typedef {object} Mark A detail. Its numbers and strokes are measured from `at`, as on an upright figure.
 * @property {string} name
 * @property {number[]} numbers
 * @property {Point} at
 * @property {Stroke[]} strokes
 */
/**
 * @typedef {object} Draft
 * @property {Cell[]} cells
 * @property {string} title
 * @property {Record<string, string> | null} [titles] by language, for as long as the title is not retyped
 * @property {string} [by] who designed it, as it is typed
 * @property {string} [pupil] the one in the class whom that means
 * @property {string} color
 * @property {Mark[]} marks
 * @property {boolean} mirrored how the marks stand: mirrored first, and then turned
 * @property {number} turns quarters clockwise
 * @property {Value} [value] what the config has, for as long as the figure is not changed
 * @property {{name?: string}} [was] how the config had it, so that Python can leave the rest of it as it was typed
 * @property {string} [name] in a set, or among the lesson's named figures
 * @property {Problem[]} [problems] why `value` cannot be read
 */
/** @typedef {{top: number, left: number, rows: number, columns: number}} Box */

const QUARTERS = 4;
const LINE_STEP = 0.15; // squares between the points of a drawn line
const MOST_LINE_POINTS = 40;
const REACH = 0.35; // how near a touch must come to a detail

/** @type {Draft} */
export const BLANK = { cells: [], title: "", color: "", marks: [], mirrored: false, turns: 0 };

/**
 * @param {Draft} draft
 * @param {Partial<Draft>} change
 * @returns {Draft}
 */
export function changed(draft, change) {
  return { ...draft, ...change, value: undefined, problems: undefined };
}

/** @param {Draft} draft */
export function isDrawn(draft) {
  return draft.cells.length > 0 || draft.value !== undefined;
}

/**
 * @param {Cell[]} cells
 * @param {Cell} cell
 */
export function has(cells, [row, column]) {
  return cells.some((each) => each[0] === row && each[1] === column);
}

/**
 * @param {Draft} draft
 * @param {Cell[]} some
 * @param {boolean} filled
 */
export function painted(draft, some, filled) {
  const touched = some.filter((cell, index) => has(draft.cells, cell) !== filled && !has(some.slice(0, index), cell));
  if (!touched.length) return draft;
  return changed(draft, {
    cells: filled ? [...draft.cells, ...touched] : draft.cells.filter((cell) => !has(touched, cell)),
  });
}

/**
 * @param {Cell[]} cells
 * @returns {Box}
 */
export function boxOf(cells) {
  if (!cells.length) return { top: 0, left: 0, rows: 0, columns: 0 };
  const rows = cells.map(([row]) => row);
  const columns = cells.map(([, column]) => column);
  const top = Math.min(...rows);
  const left = Math.min(...columns);
  return { top, left, rows: Math.max(...rows) - top + 1, columns: Math.max(...columns) - left + 1 };
}

/**
 * @param {Draft} draft
 * @param {(point: Point) => Point} move
 * @param {Partial<Draft>} pose
 */
function moved(draft, move, pose) {
  const cells = draft.cells.map(([row, column]) => cellAt(move([column + 0.5, row + 0.5])));
  const marks = draft.marks.map((mark) => ({ ...mark, at: move(mark.at) }));
  return changed(draft, { cells, marks, ...(marks.length ? pose : { mirrored: false, turns: 0 }) });
}

/**
 * A quarter turn clockwise, about the middle as nearly as the grid allows.
 * @param {Draft} draft
 */
export function turned(draft) {
  const { top, left, rows, columns } = boxOf(draft.cells);
  const shift = Math.trunc((columns - rows) / 2);
  const pose = { turns: (draft.turns + 1) % QUARTERS };
  return moved(draft, ([x, y]) => [left + shift + rows - (y - top), top - shift + (x - left)], pose);
}

/** @param {Draft} draft */
export function mirrored(draft) {
  const { left, columns } = boxOf(draft.cells);
  const pose = { mirrored: !draft.mirrored, turns: (QUARTERS - draft.turns) % QUARTERS };
  return moved(draft, ([x, y]) => [2 * left + columns - x, y], pose);
}

/**
 * @param {Point} point
 * @returns {Cell}
 */
export function cellAt([x, y]) {
  return [Math.floor(y), Math.floor(x)];
}

/**
 * The squares that a quick drag passed over, each beside the last.
 * @param {Cell} from
 * @param {Cell} to
 */
export function cellsBetween(from, to) {
  const cells = [from];
  let [row, column] = from;
  while (row !== to[0] || column !== to[1]) {
    if (Math.abs(to[0] - row) > Math.abs(to[1] - column)) row += Math.sign(to[0] - row);
    else column += Math.sign(to[1] - column);
    cells.push([row, column]);
  }
  return cells;
}

/**
 * A point on the grid, as it is measured in a mark's strokes.
 * @param {Draft} draft
 * @param {Point} at
 * @param {Point} point
 * @returns {Point}
 */
function upright(draft, at, point) {
  /** @type {Point} */
  let offset = [point[0] - at[0], point[1] - at[1]];
  for (let turn = 0; turn < draft.turns; turn += 1) offset = [offset[1], -offset[0]];
  return draft.mirrored ? [-offset[0], offset[1]] : offset;
}

/**
 * Stamping the same detail on a square again takes it away.
 * @param {Draft} draft
 * @param {Mark} stamp
 * @param {Cell} cell
 */
export function stamped(draft, stamp, cell) {
  const others = draft.marks.filter((mark) => mark.name !== stamp.name || !has([cell], cellAt(mark.at)));
  if (others.length < draft.marks.length) return changed(draft, { marks: others });
  if (!has(draft.cells, cell)) return draft;
  return changed(draft, { marks: [...others, { ...stamp, at: [cell[1] + 0.5, cell[0] + 0.5] }] });
}

/**
 * With a line through those of the points that are on the figure.
 * @param {Draft} draft
 * @param {Point[]} path
 */
export function lined(draft, path) {
  /** @type {Point[]} */
  const spaced = [];
  for (const point of path.filter((each) => has(draft.cells, cellAt(each)))) {
    const last = spaced.at(-1);
    if (!last || Math.hypot(point[0] - last[0], point[1] - last[1]) >= LINE_STEP) spaced.push(point);
  }
  if (spaced.length < 2) return draft;
  const every = Math.ceil(spaced.length / MOST_LINE_POINTS);
  const [at] = spaced;
  const points = spaced.filter((_, index) => index % every === 0).map((point) => upright(draft, at, point));
  const line = { name: "line", numbers: points.flat(), at, strokes: [{ points, fill: "none" }] };
  return changed(draft, { marks: [...draft.marks, line] });
}

/**
 * Without the details that come near the point.
 * @param {Draft} draft
 * @param {Point} point
 */
export function wiped(draft, point, reach = REACH) {
  const marks = draft.marks.filter((mark) => {
    const spot = upright(draft, mark.at, point);
    return !mark.strokes.some((stroke) => comesNear(stroke, spot, reach));
  });
  return marks.length < draft.marks.length ? changed(draft, { marks }) : draft;
}

/**
 * @param {Stroke} stroke
 * @param {Point} spot
 * @param {number} reach
 */
function comesNear({ points, fill }, [x, y], reach) {
  const ends = fill === "none" ? points : [...points, points[0]];
  return ends.slice(1).some(([x2, y2], index) => {
    const [x1, y1] = ends[index];
    const along = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2) || 0;
    const share = Math.min(1, Math.max(0, along));
    return Math.hypot(x - x1 - share * (x2 - x1), y - y1 - share * (y2 - y1)) <= reach;
  });
}
