/** The grid of a game of grid capture. Squares are coloured by dragging, by tapping or with the keyboard. */

import { html, useRef, useState } from "../../vendor/htm-preact.mjs";
import { ARROWS, keepTouch, useRoom, useSize } from "../room.js";

/** @import { CaptureGame, Cell, Point } from "../types.js" */

const MARGIN = 0.75; // in cells: room for the names of the home rows
const SAMPLES_IN_A_CELL = 4;

/**
 * `onDraw` gets the new block when a finger is lifted. Without it, the grid is only looked at.
 * @param {{game: CaptureGame, hint: Cell[], onDraw: ((cells: Cell[]) => void) | null, onTaken: () => void}} props
 */
export function Grid({ game, hint, onDraw, onTaken }) {
  const { say } = useRoom();
  const [element, room] = useSize();
  const stroke = useRef(/** @type {{pointer: number, from: Point, rubs: boolean, cells: Cell[]} | null} */ (null));
  const [, redraw] = useState({});
  const [cursor, setCursor] = useState({ x: 0, y: 0 });
  const { colors, moves, teams, standing } = game;
  const { columns, rows } = game.sheet.setup;

  // On a wide screen the teams stand at the two ends.
  const cellIf = (/** @type {number} */ across, /** @type {number} */ down) =>
    Math.min(room.width / (across + 2 * MARGIN), room.height / (down + 2 * MARGIN));
  const sideways = cellIf(2 * rows, columns) >= cellIf(columns, 2 * rows);
  const [across, down] = sideways ? [2 * rows, columns] : [columns, 2 * rows];
  const size = cellIf(across, down);
  /** @type {(cell: Cell) => Point} */
  const spot = ([row, column]) => (sideways ? { x: row, y: column } : { x: column, y: down - 1 - row });
  /** @type {(point: Point) => Cell} */
  const cellAt = ({ x, y }) =>
    sideways ? [Math.floor(x), Math.floor(y)] : [down - 1 - Math.floor(y), Math.floor(x)];
  const isInside = (/** @type {Point} */ { x, y }) => x >= 0 && x < across && y >= 0 && y < down;
  const taken = new Set(moves.flatMap((move) => move.cells.map(String)));
  const drawn = stroke.current?.cells ?? game.turn.cells;
  const isDrawn = (/** @type {Point} */ point) => drawn.some((cell) => String(cell) === String(cellAt(point)));

  /**
   * @param {Cell[]} cells
   * @param {Point} point
   * @param {boolean} rubs
   */
  const painted = (cells, point, rubs) => {
    const cell = cellAt(point);
    if (!isInside(point) || taken.has(String(cell))) return cells;
    const others = cells.filter((other) => String(other) !== String(cell));
    return rubs ? others : [...others, cell];
  };
  /** @param {PointerEvent} event */
  const pointed = (event) => {
    const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    return { x: (event.clientX - box.left) / size - MARGIN, y: (event.clientY - box.top) / size - MARGIN };
  };

  const handlers = onDraw && {
    ontouchmove: keepTouch,
    /** @param {PointerEvent} event */
    onPointerDown(event) {
      if (event.button || stroke.current) return;
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      const from = pointed(event);
      const rubs = isDrawn(from);
      stroke.current = { pointer: event.pointerId, from, rubs, cells: painted(drawn, from, rubs) };
      redraw({});
    },
    /** @param {PointerEvent} event */
    onPointerMove(event) {
      const now = stroke.current;
      if (now?.pointer !== event.pointerId) return;
      // A quick finger is seen only here and there.
      const { from } = now;
      const to = pointed(event);
      const samples = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * SAMPLES_IN_A_CELL);
      for (let sample = 1; sample <= samples; sample += 1) {
        const share = sample / samples;
        now.cells = painted(
          now.cells,
          { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share },
          now.rubs,
        );
      }
      now.from = to;
      redraw({});
    },
    /** @param {PointerEvent} event The finger was lifted, or the browser has taken it over. */
    onlostpointercapture(event) {
      const now = stroke.current;
      if (now?.pointer !== event.pointerId) return;
      stroke.current = null;
      if (now.cells !== game.turn.cells) onDraw(now.cells);
      else if (isInside(now.from)) onTaken();
    },
    /** @param {KeyboardEvent} event */
    onKeyDown(event) {
      const step = ARROWS[event.key];
      if (!step && ![" ", "Enter"].includes(event.key)) return;
      event.preventDefault();
      const next = step ? { x: cursor.x + step.x, y: cursor.y + step.y } : cursor;
      if (isInside(next)) setCursor(next);
      if (!step && taken.has(String(cellAt(cursor)))) onTaken();
      else if (!step) onDraw(painted(drawn, cursor, isDrawn(cursor)));
      else if (event.shiftKey) onDraw(painted(painted(drawn, cursor, false), next, false));
    },
  };

  /**
   * @param {Cell[]} cells
   * @param {number} team
   * @param {string} look
   * @param {number} [number] written in its first cell
   */
  const block = (cells, team, look, number) => {
    const spots = cells.map(spot);
    return html`
      <g class=${`wb-block ${look}`} style=${`--team: ${colors[team]}`}>
        <path class="squares" d=${squares(spots)} /><path class="edge" d=${edges(spots)} />
        ${number && spots.length > 0 && html`<text x=${spots[0].x + 0.5} y=${spots[0].y + 0.72}>${number}</text>`}
      </g>`;
  };
  const homes = teams.map((team, place) => {
    const cells = Array.from(
      { length: columns },
      (_, column) => /** @type {Cell} */ ([place * (2 * rows - 1), column]),
    );
    const beyond = 0.22;
    const label = sideways
      ? `translate(${place ? across + beyond : -beyond} ${down / 2}) rotate(${place ? 90 : -90})`
      : `translate(${across / 2} ${place ? -beyond : down + MARGIN - beyond})`;
    return html`
      <path class="home-row" d=${squares(cells.map(spot))} fill=${colors[place]} />
      <text class="home-name" transform=${label} font-size=${Math.min(0.5, columns / 16)}>
        ${say("whiteboard.capture.home", { name: team.name })}</text>`;
  });
  const lines = [
    ...Array.from({ length: across + 1 }, (_, x) => `M${x} 0v${down}`),
    ...Array.from({ length: down + 1 }, (_, y) => `M0 ${y}h${across}`),
  ];
  const state = taken.has(String(cellAt(cursor))) ? "taken" : isDrawn(cursor) ? "coloured" : "free";
  return html`
    <div ref=${element} class="wb-field">
      ${
        size > 0 &&
        html`
        <svg id="grid" role="application" tabindex=${onDraw ? 0 : -1} aria-label=${say("whiteboard.capture.grid")}
          class=${onDraw ? "wb-open" : ""}
          viewBox=${`${-MARGIN} ${-MARGIN} ${across + 2 * MARGIN} ${down + 2 * MARGIN}`}
          width=${size * (across + 2 * MARGIN)} height=${size * (down + 2 * MARGIN)} ...${handlers}>
          <rect class="paper" width=${across} height=${down} />
          ${homes}
          <path class="ruling" d=${lines.join("")} />
          ${moves.map((move) => block(move.cells, move.team, move === moves.at(-1) ? "latest" : "", move.throw))}
          <path class="centre" d=${sideways ? `M${rows} -0.3v${down + 0.6}` : `M-0.3 ${rows}h${across + 0.6}`} />
          ${block(hint, standing.team, "hinted")}
          ${block(drawn, standing.team, "new")}
          ${drawn.map(spot).map(({ x, y }, before) => html`
            <text class="counted" x=${x + 0.5} y=${y + 0.7}>${before + 1}</text>`)}
          <rect class="cursor" x=${cursor.x} y=${cursor.y} width="1" height="1" />
        </svg>`
      }
      <p class="unseen" aria-live="polite">
        ${onDraw && say(`whiteboard.capture.square-${state}`, { row: cursor.y + 1, column: cursor.x + 1 })}
      </p>
    </div>`;
}

/** @param {Point[]} spots */
function squares(spots) {
  return spots.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("");
}

/**
 * The sides that no two of these squares share.
 * @param {Point[]} spots
 */
function edges(spots) {
  const sides = spots.flatMap(({ x, y }) => [
    `M${x} ${y}h1`,
    `M${x} ${y + 1}h1`,
    `M${x} ${y}v1`,
    `M${x + 1} ${y}v1`,
  ]);
  return sides.filter((side) => sides.indexOf(side) === sides.lastIndexOf(side)).join("");
}
