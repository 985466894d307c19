/** Shares the screen between a figure's layers and the loose rods, so that a cell is as large as it can be. */

/** @import { Point } from "../types.js" */

// In cells.
const ROD_GAP = 0.25;
const TRAY_PADDING = 0.35;
const APART = 0.7;
const CAPTION = 0.7;
const EDGE = 0.15;
const LEAST_HEIGHT = 5.5;
const WIDEST_TRAY = 60;
// Loose rods are easiest to reach at the bottom, so they go beside the figure only if it gains this much.
const BESIDE_GAIN = 1.12;

/**
 * @typedef {object} Arrangement All but `cell` is in cells, from the top left of the room.
 * @property {number} cell in pixels
 * @property {Point[]} origins of the layers
 * @property {Point[]} slots of the loose rods
 * @property {Point & {width: number, height: number}} tray
 */

/**
 * @param {{width: number, height: number}} room in pixels
 * @param {{rows: number, columns: number}} figure
 * @param {number} layers
 * @param {number[]} lengths
 * @returns {Arrangement}
 */
export function arrange(room, figure, layers, lengths) {
  const caption = layers > 1 ? CAPTION : 0;
  const width = layers * (figure.columns + APART) - APART;
  const height = figure.rows + caption;
  const choices = [];
  for (let across = Math.max(1, ...lengths); across <= WIDEST_TRAY; across += 1) {
    const tray = inRows(lengths, across);
    for (const beside of [false, true]) {
      const whole = beside
        ? { width: tray.width + APART + width, height: Math.max(tray.height, height) }
        : { width: Math.max(tray.width, width), height: height + APART / 2 + tray.height };
      const tallest = Math.max(whole.height + 2 * EDGE, LEAST_HEIGHT);
      const cell = Math.min(room.width / (whole.width + 2 * EDGE), room.height / tallest);
      choices.push({ tray, beside, whole, cell, worth: beside ? cell / BESIDE_GAIN : cell });
    }
  }
  // Of equals, the last has the lowest tray.
  const { tray, beside, whole, cell } = choices.reduce((best, each) => (each.worth >= best.worth ? each : best));

  const left = (room.width / cell - whole.width) / 2;
  const top = (room.height / cell - whole.height) / 2;
  const corner = { x: beside ? left : left + (whole.width - tray.width) / 2, y: top + whole.height - tray.height };
  const x = beside ? left + tray.width + APART : left + (whole.width - width) / 2;
  const y = top + caption + (beside ? (whole.height - height) / 2 : 0);
  return {
    cell,
    origins: Array.from({ length: layers }, (_, below) => ({ x: x + below * (figure.columns + APART), y })),
    slots: tray.slots.map((slot) => ({ x: corner.x + slot.x, y: corner.y + slot.y })),
    tray: { ...corner, width: tray.width, height: tray.height },
  };
}

/**
 * @param {number[]} lengths
 * @param {number} across the longest that a row may be
 */
function inRows(lengths, across) {
  const slots = [];
  let x = 0;
  let y = 0;
  let widest = 0;
  for (const length of lengths) {
    if (x + length > across) {
      x = 0;
      y += 1 + ROD_GAP;
    }
    slots.push({ x: TRAY_PADDING + x, y: TRAY_PADDING + y });
    widest = Math.max(widest, x + length);
    x += length + ROD_GAP;
  }
  return { slots, width: widest + 2 * TRAY_PADDING, height: y + 1 + 2 * TRAY_PADDING };
}
