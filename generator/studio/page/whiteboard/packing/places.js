/** Where a rod can snap to. This follows a finger, so it cannot wait for Python, which judges what was laid. */

/** @import { Laid, Placement, Point } from "../types.js" */

const DIRECTIONS = /** @type {const} */ (["across", "down"]);
// In cells.
const REACH = 0.9;
const TURNING_COST = 1.2;

/**
 * @param {string} shape
 * @returns {{rows: number, columns: number, cells: {row: number, column: number}[]}}
 */
export function gridOf(shape) {
  const lines = shape.split("/");
  const cells = lines.flatMap((line, row) =>
    [...line].flatMap((mark, column) => (mark === "X" ? [{ row, column }] : [])),
  );
  return { rows: lines.length, columns: lines[0].length, cells };
}

/** @param {Placement} placement */
function cellsUnder({ length, layer, row, column, direction }) {
  const down = Number(direction === "down");
  return Array.from({ length }, (_, step) => `${layer} ${row + step * down} ${column + step * (1 - down)}`);
}

/**
 * Every place inside the figure that no rod is on, in reading order and the lower layer first.
 * @param {string} shape
 * @param {number} layers
 * @param {Placement[]} laid
 * @param {number} length
 * @returns {Placement[]}
 */
export function freePlaces(shape, layers, laid, length) {
  const taken = new Set(laid.flatMap(cellsUnder));
  const { cells } = gridOf(shape);
  const starts = Array.from({ length: layers }, (_, below) =>
    cells.map((cell) => ({ ...cell, layer: below + 1 })),
  ).flat();
  const free = new Set(
    starts.map(({ layer, row, column }) => `${layer} ${row} ${column}`).filter((cell) => !taken.has(cell)),
  );
  const directions = length > 1 ? DIRECTIONS : DIRECTIONS.slice(0, 1);
  const places = starts.flatMap((start) => directions.map((direction) => ({ ...start, length, direction })));
  return places.filter((place) => cellsUnder(place).every((cell) => free.has(cell)));
}

/**
 * From a rod's top left corner to the point that is `along` it.
 * @param {Placement["direction"]} direction
 * @param {number} along
 * @returns {Point}
 */
export function grip(direction, along) {
  return direction === "down" ? { x: 0.5, y: along } : { x: along, y: 0.5 };
}

/**
 * The place for a rod that is held `along` its length at `finger`. It turns if only that way is under the finger.
 * @param {Placement[]} places
 * @param {Point[]} origins of the layers
 * @param {{finger: Point, along: number, direction: Placement["direction"]}} held
 * @param {number} [reach] how far a place that is not under the finger may be
 */
export function snapped(places, origins, { finger, along, direction }, reach = REACH) {
  let best = { cost: Infinity, place: /** @type {Placement | null} */ (null) };
  for (const place of places) {
    const x = finger.x - origins[place.layer - 1].x - place.column;
    const y = finger.y - origins[place.layer - 1].y - place.row;
    const [lengthwise, sideways] = place.direction === "down" ? [y, x] : [x, y];
    const under = lengthwise >= 0 && lengthwise <= place.length && sideways >= 0 && sideways <= 1;
    const distance = Math.hypot(lengthwise - along, sideways - 0.5);
    const cost = distance + (place.direction === direction ? 0 : TURNING_COST);
    if ((under || distance < reach) && cost < best.cost) best = { cost, place };
  }
  return best.place;
}

/**
 * The rod a quarter turn about the cell that is `along` it or, failing that, about another of its cells.
 * @param {Placement[]} places
 * @param {Placement} rod
 * @param {number} along
 */
export function turned(places, rod, along) {
  const own = cellsUnder(rod);
  const pivot = Math.min(Math.floor(along), rod.length - 1);
  /** @param {Placement} place */
  const cost = (place) => {
    const cells = cellsUnder(place);
    const crossing = own.findIndex((cell) => cells.includes(cell));
    if (crossing < 0 || place.direction === rod.direction) return Infinity;
    return Math.abs(crossing - pivot) * rod.length + Math.abs(cells.indexOf(own[crossing]) - pivot);
  };
  return cheapest(places, cost);
}

/**
 * The nearest place that an arrow key leads to, past any that are taken.
 * @param {Placement[]} places
 * @param {Point[]} origins
 * @param {Placement} rod
 * @param {Point} step
 */
export function stepped(places, origins, rod, step) {
  /** @param {Placement} place */
  const cost = (place) => {
    const x = origins[place.layer - 1].x + place.column - origins[rod.layer - 1].x - rod.column;
    const y = origins[place.layer - 1].y + place.row - origins[rod.layer - 1].y - rod.row;
    const ahead = x * step.x + y * step.y;
    const aside = Math.abs(x * step.y + y * step.x);
    const turning = place.direction === rod.direction ? 0 : rod.length;
    return ahead < 0.5 ? Infinity : ahead + 2 * aside + turning;
  };
  return cheapest(places, cost);
}

/**
 * @param {Placement[]} places
 * @param {(place: Placement) => number} cost
 */
function cheapest(places, cost) {
  const costs = places.map(cost);
  const least = Math.min(...costs);
  return least < Infinity ? places[costs.indexOf(least)] : null;
}

/**
 * Lays each placement with a loose rod of its length.
 * @param {Laid[]} laid
 * @param {Placement[]} placements
 * @param {number[]} lengths of all the rods
 */
export function withRods(laid, placements, lengths) {
  const all = [...laid];
  for (const placement of placements) {
    const rod = lengths.findIndex(
      (length, each) => length === placement.length && !all.some((other) => other.rod === each),
    );
    all.push({ ...placement, rod });
  }
  return all;
}

/**
 * @param {Placement} one
 * @param {Placement} other
 */
export function samePlace(one, other) {
  return cellsUnder(one).join() === cellsUnder(other).join();
}
