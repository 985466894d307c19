// Figures and rods, drawn as on the printed pages.

import { drawn, make } from "./dom.js";

/** @typedef {{x: number, y: number, length: number, down: boolean}} LaidRod */

const CELL_PIXELS = 30;
const RIM = 0.1; // round a figure, in cells, so that its outline is not cut

/** A figure's cells as [x, y]. @param {string} shape @returns {[number, number][]} */
export function cellsOf(shape) {
  /** @type {[number, number][]} */
  const cells = [];
  shape.split("/").forEach((row, y) => {
    [...row].forEach((mark, x) => mark === "X" && cells.push([x, y]));
  });
  return cells;
}

/** The edges that have a cell on one side only, as path data. @param {[number, number][]} cells */
function outline(cells) {
  const inside = new Set(cells.map(String));
  /** @param {number} x @param {number} y */
  const lacks = (x, y) => !inside.has(String([x, y]));
  const edges = cells.flatMap(([x, y]) => [
    lacks(x, y - 1) ? `M${x} ${y}h1` : "",
    lacks(x, y + 1) ? `M${x} ${y + 1}h1` : "",
    lacks(x - 1, y) ? `M${x} ${y}v1` : "",
    lacks(x + 1, y) ? `M${x + 1} ${y}v1` : "",
  ]);
  return edges.join("");
}

/** @param {LaidRod} rod */
function laidRod({ x, y, length, down }) {
  const width = down ? 1 : length;
  const height = down ? length : 1;
  const box = { x: x + RIM, y: y + RIM, width: width - 2 * RIM, height: height - 2 * RIM };
  const middle = { x: x + width / 2, y: y + height / 2 };
  return [
    drawn("rect", { class: "rod", ...box, rx: RIM, fill: SCREEN.rods[length - 1] }),
    drawn("text", middle, String(length)),
  ];
}

/**
 * @param {string} shape
 * @param {string} color
 * @param {LaidRod[]} rods
 * @param {Look["details"]} details
 */
export function figurePicture(shape, color, rods, details = []) {
  const cells = cellsOf(shape);
  const rows = shape.split("/");
  const width = rows[0].length + 2 * RIM;
  const height = rows.length + 2 * RIM;
  const size = { width: width * CELL_PIXELS, height: height * CELL_PIXELS };
  const viewBox = `${-RIM} ${-RIM} ${width} ${height}`;
  return drawn(
    "svg",
    { class: "figure", viewBox, ...size, color, "aria-hidden": true },
    drawn("path", { class: "cells", d: cells.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join(""), fill: color }),
    ...details.map(([fill, path]) => drawn("path", { class: `detail ${fill}`, d: path })),
    drawn("path", { class: "outline", d: outline(cells) }),
    ...rods.flatMap(laidRod),
  );
}

/** A figure as its board has it, with eyes and doors. @param {number} board From 1. @param {number} index */
export function boardFigure(board, index) {
  const { color, details } = SCREEN.looks[board - 1][index];
  return figurePicture(DATA.boards[board - 1][index], color, [], details);
}

/** A rod by itself, with its units marked. @param {number} length */
export function rodPicture(length) {
  const style = `--length:${length};--rod:${SCREEN.rods[length - 1]}`;
  return make("span", { class: "loose-rod", style, "aria-hidden": true });
}

/** The length of each rod, from the counts of each colour. @param {number[]} counts */
export function lengthsOf(counts) {
  return counts.flatMap((count, rod) => Array.from({ length: count }, () => rod + 1));
}

/** Rods seen from the side, in one layer or more. @param {number} layers */
export function layersPicture(layers) {
  const rows = [
    [3, 2],
    [1, 4],
  ]
    .slice(0, layers)
    .reverse();
  return make("span", { class: "stack" }, ...rows.map((row) => make("span", {}, ...row.map(rodPicture))));
}
