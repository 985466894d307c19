// After a round: the best packing of the figure, from those that Python found, and a better figure if there was one.

import { builtFrom, get, make, onPaint } from "./dom.js";
import { cellsOf, figurePicture, lengthsOf, rodPicture } from "./pictures.js";
import { onStageIf } from "./stage.js";
import { button } from "./store.js";

/** @typedef {import("./pictures.js").LaidRod} LaidRod */

/**
 * The rods of a stored packing that `wanted` still has, which are taken out of it.
 * @param {number[]} packing Each rod is one number: see `_witnesses` in packing_screen.py.
 * @param {number} columns
 * @param {number[]} wanted
 */
function takeRods(packing, columns, wanted) {
  /** @type {LaidRod[]} */
  const rods = [];
  for (const code of packing) {
    const cell = code >> 4;
    const length = (code >> 1) & 7;
    if (!wanted[length - 1]) continue;
    wanted[length - 1] -= 1;
    rods.push({ x: cell % columns, y: Math.floor(cell / columns), length, down: Boolean(code & 1) });
  }
  return rods;
}

/** @param {LaidRod} rod @param {number} x @param {number} y */
function covers(rod, x, y) {
  const along = rod.down ? y - rod.y : x - rod.x;
  const inLine = rod.down ? x === rod.x : y === rod.y;
  return inLine && along >= 0 && along < rod.length;
}

/** @param {string} shape @param {LaidRod[][]} layers @param {number} whites */
function withWhites(shape, layers, whites) {
  let waiting = whites;
  return layers.map((rods) => {
    const empty = cellsOf(shape).filter(([x, y]) => !rods.some((rod) => covers(rod, x, y)));
    const filled = empty.slice(0, waiting);
    waiting -= filled.length;
    return [...rods, ...filled.map(([x, y]) => ({ x, y, length: 1, down: false }))];
  });
}

/**
 * Every packing is part of one of the greatest ones, so one of those, or a pair of them, holds the best rods.
 * @param {string} shape
 * @param {Best} best
 */
function bestLayers(shape, best) {
  const packings = SCREEN.packings[shape];
  const columns = shape.split("/")[0].length;
  for (const lower of packings) {
    for (const upper of best.layers > 1 ? packings : [[]]) {
      const wanted = [...best.rods];
      const layers = [lower, upper]
        .slice(0, best.layers)
        .map((packing) => takeRods(packing, columns, wanted));
      const whites = wanted[0];
      if (volumeOf(wanted) === whites) return withWhites(shape, layers, whites);
    }
  }
  return [];
}

/** @param {{shape: string, name: string, roll: number[], best: Best}} facts */
function bestPicture({ shape, name, roll, best }) {
  const layers = bestLayers(shape, best).map((rods, index) => {
    const caption = best.layers > 1 && make("figcaption", {}, say(index ? "layer.upper" : "layer.lower"));
    return make("figure", {}, figurePicture(shape, SCREEN.colors.panel, rods), caption);
  });
  const spare = lengthsOf(roll.map((count, rod) => count - best.rods[rod]));
  const spareNames = spare.map((length) => SCREEN.labels[length - 1]).join(", ");
  const pile = make(
    "div",
    { class: "pile", role: "img", "aria-label": spareNames },
    ...spare.map(rodPicture),
  );
  return [
    make("p", {}, say("screen.best-here", { figure: name, n: best.points, working: best.text })),
    ...layers,
    spare.length > 0 &&
      make("figure", { class: "spare" }, pile, make("figcaption", {}, say("screen.left-over"))),
  ];
}

/**
 * Says which unused figure would have given the most, if that beats the best on the one that was used.
 * @param {number} player
 * @param {number} turn
 * @param {Verdict} verdict
 */
export function betterFigure(player, turn, verdict) {
  const taken = boardOf(get, player);
  if (!taken || !verdict.round || !verdict.best || verdict.points === null) return "";
  const used = figuresBefore(get, player, turn);
  let better = { figure: "", n: Math.max(verdict.best.points, verdict.points) };
  for (const [index, shape] of DATA.boards[taken.number - 1].entries()) {
    const { points } = bestScore(shape, verdict.round.roll);
    if (points > better.n && !used.includes(LETTERS[index])) better = { figure: LETTERS[index], n: points };
  }
  return better.figure ? say("screen.better-figure", better) : "";
}

/** @param {import("./round.js").Round} round */
export function bestPacking(round) {
  const id = round.id("best");
  /** The verdict that the picture was opened for. @type {Verdict | null} */
  let openFor = null;
  const toggle = button({ id: `${id}_button`, "aria-controls": id, "data-reachable": "" }, () => {
    openFor = openFor ? null : round.checked();
  });
  onPaint(() => {
    const verdict = round.verdict();
    if (round.checked() !== openFor) openFor = null;
    toggle.hidden = !verdict || !verdict.best || verdict.points === null;
    toggle.textContent = say(openFor ? "screen.hide-best" : "screen.show-best");
    toggle.setAttribute("aria-expanded", String(Boolean(openFor)));
  });
  const facts = () => {
    if (!openFor || !openFor.round || !openFor.round.shape || !openFor.best) return null;
    const { shape, name, roll } = openFor.round;
    return { shape, name, roll, best: openFor.best };
  };
  // The players get the button after their own answer. A program that reaches for it has the round checked.
  const holder = onStageIf(
    make("div", {}, toggle),
    () => round.checked(),
    () => round.check(),
  );
  return { toggle: holder, picture: builtFrom(make("div", { id, class: "best" }), facts, bestPicture) };
}
