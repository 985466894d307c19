/** A figure and its loose rods, which are laid by dragging, by tapping or with the keyboard. */

import { html, useEffect, useState } from "../../vendor/htm-preact.mjs";
import { Drawing } from "../frame.js";
import { ARROWS, keepTouch, useRoom, useSize } from "../room.js";
import { arrange } from "./arranging.js";
import { freePlaces, gridOf, grip, samePlace, snapped, stepped, withRods } from "./places.js";

/** @import { Figure, Placement, Point, RodLook } from "../types.js" */
/** @import { Hand } from "./hand.js" */

/**
 * @typedef {object} Drag
 * @property {Point} start
 * @property {Point} finger
 * @property {number} along where the rod is held
 * @property {Placement["direction"]} direction as it was picked up
 * @property {boolean} moved Until then it may be a tap.
 *
 * @typedef {object} Packing
 * @property {Figure} figure
 * @property {number[]} lengths of all the rods
 * @property {RodLook[]} looks
 * @property {import("../types.js").Laid[]} laid
 * @property {number} layers
 * @property {boolean} [pile] The rods are alike, and wait on one spot so that they cannot be counted.
 */

const TAP_PIXELS = 10;
const ROD_BY_ROD_MS = 700;

/**
 * Without a `hand` it is only looked at. `dotted` marks the empty cells, and a `finished` one has a tray only for
 * what is left over.
 * @param {Packing & {hand?: Hand, dotted?: boolean, finished?: boolean}} props
 */
export function Packer({
  figure,
  lengths,
  looks,
  laid,
  layers,
  pile = false,
  hand,
  dotted = false,
  finished = false,
}) {
  const { say } = useRoom();
  const [element, size] = useSize();
  // By rod, since two children may each be dragging one.
  const [drags, setDrags] = useState(/** @type {Record<number, Drag | undefined>} */ ({}));
  const grid = gridOf(figure.shape);
  const { margin } = figure;
  if (!size.width || !size.height) return html`<div ref=${element} class="wb-packer" />`;
  const all = [...lengths.keys()];
  const loose = all.filter((rod) => !laid.some((each) => each.rod === rod));
  const inTray = pile ? [0] : finished ? loose : all;
  const { cell, origins, slots, tray } = arrange(
    size,
    grid,
    layers,
    inTray.map((rod) => lengths[rod]),
  );
  const slotOf = (/** @type {number} */ rod) => slots[pile ? 0 : inTray.indexOf(rod)];

  /** @param {Placement} place */
  const corner = (place) => ({
    x: origins[place.layer - 1].x + place.column,
    y: origins[place.layer - 1].y + place.row,
  });
  /** @param {PointerEvent} event */
  const pointed = (event) => {
    const box = /** @type {HTMLElement} */ (element.current).getBoundingClientRect();
    return { x: (event.clientX - box.left) / cell, y: (event.clientY - box.top) / cell };
  };
  /** @param {Point} point */
  const isOnFigure = ({ x, y }) =>
    origins.some((origin) =>
      grid.cells.some(({ row, column }) => row === Math.floor(y - origin.y) && column === Math.floor(x - origin.x)),
    );

  /** @param {PointerEvent} event */
  const tapFigure = (event) => {
    const finger = pointed(event);
    if (!hand || !isOnFigure(finger)) return;
    if (hand.next < 0) hand.refuse("pick-rod");
    else
      hand.lay(
        hand.next,
        snapped(hand.placesFor(hand.next), origins, { finger, along: 0.5, direction: "across" }, 0),
      );
  };

  /**
   * @param {Hand} hand
   * @param {number} rod
   */
  const handling = (hand, rod) => {
    const lying = laid.find((each) => each.rod === rod);
    const drag = drags[rod];
    const setDrag = (/** @type {Drag | undefined} */ next) => setDrags((all) => ({ ...all, [rod]: next }));
    /** @param {PointerEvent} event */
    const followed = (event) => {
      if (!drag) return undefined;
      const finger = pointed(event);
      const far = Math.hypot(finger.x - drag.start.x, finger.y - drag.start.y) * cell > TAP_PIXELS;
      return { ...drag, finger, moved: drag.moved || far };
    };
    return {
      /** @param {PointerEvent} event */
      onPointerDown(event) {
        if (event.button) return;
        /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
        const finger = pointed(event);
        const from = lying ? corner(lying) : slotOf(rod);
        const direction = lying?.direction ?? "across";
        const along = direction === "down" ? finger.y - from.y : finger.x - from.x;
        setDrag({
          start: finger,
          finger,
          along: Math.max(0, Math.min(along, lengths[rod])),
          direction,
          moved: false,
        });
      },
      onPointerMove: (/** @type {PointerEvent} */ event) => drag && setDrag(followed(event)),
      onPointerCancel: () => setDrag(undefined),
      /** @param {PointerEvent} event */
      onPointerUp(event) {
        const last = followed(event);
        setDrag(undefined);
        if (!last) return;
        const place = snapped(hand.placesFor(rod), origins, last);
        if (!last.moved && lying) hand.turn(rod, last.along);
        else if (!last.moved) hand.choose(rod);
        else if (place || isOnFigure(last.finger)) hand.lay(rod, place);
        else hand.takeOut(rod);
      },
      /** @param {MouseEvent} event */
      onClick(event) {
        // A pointer's click has been acted on already. The keyboard's has no count.
        if (event.detail) return;
        if (lying) hand.turn(rod, 0);
        else hand.lay(rod, hand.placesFor(rod)[0] ?? null, "fits-nowhere");
      },
      /** @param {KeyboardEvent} event */
      onKeyDown(event) {
        const step = ARROWS[event.key];
        if (!lying || !(step || ["Delete", "Backspace"].includes(event.key))) return;
        event.preventDefault();
        if (step) hand.lay(rod, stepped(hand.placesFor(rod), origins, lying, step));
        else hand.takeOut(rod);
      },
    };
  };

  /**
   * @param {Point} at
   * @param {number} length
   * @param {string} [direction]
   */
  const rodStyle = (at, length, direction) =>
    `translate: ${at.x}em ${at.y}em; rotate: ${direction === "down" ? 90 : 0}deg; ${rodLook(looks, length)}`;

  const rods = lengths.map((length, rod) => {
    const lying = laid.find((each) => each.rod === rod);
    const drag = drags[rod]?.moved ? drags[rod] : undefined;
    const landing = hand && drag ? snapped(hand.placesFor(rod), origins, drag) : null;
    const direction = (landing ?? drag ?? lying)?.direction ?? "across";
    let at = lying ? corner(lying) : slotOf(rod);
    if (drag) {
      const held = grip(direction, drag.along);
      at = { x: drag.finger.x - held.x, y: drag.finger.y - held.y };
    }
    const name = `${looks[length - 1].name} ${length}`;
    const where = lying && { name, layer: lying.layer, row: lying.row + 1, column: lying.column + 1 };
    const marks = [
      drag && "held",
      lying ? "laid" : "loose",
      hand?.chosen === rod && "chosen",
      lying && hand?.hint && samePlace(lying, hand.hint) && "in-the-way",
    ];
    const shown = {
      class: ["wb-rod", ...marks].filter(Boolean).join(" "),
      style: rodStyle(at, length, direction),
      "aria-label": where ? say(`whiteboard.packing.lies-${lying.direction}`, where) : name,
      "data-length": length,
      // The second is for when the first is being dragged.
      hidden: pile && loose.indexOf(rod) > (drags[loose[0]] ? 1 : 0),
    };
    return html`
      <i class="wb-rod landing" hidden=${!landing} style=${landing && rodStyle(corner(landing), length, direction)} />
      ${hand && html`<button type="button" ...${shown} ...${handling(hand, rod)} />`}
      ${!hand && html`<i role="img" ...${shown} />`}`;
  });

  const hint =
    hand?.hint && !laid.some((each) => samePlace(each, /** @type {Placement} */ (hand.hint))) && hand.hint;
  return html`
    <div ref=${element} class="wb-packer" data-repeats style=${`font-size: ${cell}px`} ontouchmove=${hand && keepTouch}>
      <i class="wb-tray" hidden=${!inTray.length} style=${box(tray, tray.width, tray.height)} />
      <div>
        ${inTray.map(
          (rod) => html`
          <i class="wb-slot" style=${rodStyle(slotOf(rod), lengths[rod])} onPointerDown=${() => hand?.takeOut(rod)} />`,
        )}
      </div>
      ${origins.map(
        (origin, below) => html`
        <div class="wb-layer" data-shape=${figure.shape} style=${box(origin, grid.columns, grid.rows)}
          onPointerDown=${tapFigure}>
          ${layers > 1 && html`<span>${say(`whiteboard.packing.layer-${below + 1}`)}</span>`}
          <${Drawing} svg=${figure.picture} alt=${[figure.letter, figure.title].join(" ").trim()}
            style=${box({ x: -margin, y: -margin }, grid.columns + 2 * margin, grid.rows + 2 * margin)} />
        </div>`,
      )}
      ${
        dotted &&
        freePlaces(figure.shape, layers, laid, 1).map(
          (place) => html`
        <i class="wb-dot" style=${box(corner(place), 1, 1)} />`,
        )
      }
      ${rods}
      ${
        hint &&
        html`
        <button type="button" id="hinted" class="wb-rod hinted" aria-label=${say("whiteboard.packing.lay-hinted")}
          style=${rodStyle(corner(hint), hint.length, hint.direction)}
          onClick=${() => hand.lay(withRods(laid, [hint], lengths)[laid.length].rod, hint)} />`
      }
    </div>`;
}

/**
 * Lays a packing by itself, one rod at a time.
 * @param {Omit<Packing, "laid" | "layers"> & {placements: Placement[], dotted?: boolean}} props
 */
export function RodByRod({ placements, dotted, ...packing }) {
  const [count, setCount] = useState(0);
  const done = count >= placements.length;
  useEffect(() => {
    if (done) return undefined;
    const timer = setTimeout(() => setCount(count + 1), ROD_BY_ROD_MS);
    return () => clearTimeout(timer);
  }, [count]);
  const laid = withRods([], placements.slice(0, count), packing.lengths);
  return html`<${Packer} ...${packing} laid=${laid} layers=${layersOf(placements)} dotted=${done && dotted} />`;
}

/** @param {Placement[]} placements */
export function layersOf(placements) {
  return Math.max(1, ...placements.map((placement) => placement.layer));
}

/**
 * @param {RodLook[]} looks
 * @param {number} length
 */
export function rodLook(looks, length) {
  return `--length: ${length}; --color: ${looks[length - 1].color}; --marks: ${looks[length - 1].ink}`;
}

/**
 * @param {Point} at
 * @param {number} width
 * @param {number} height
 */
function box(at, width, height) {
  return `translate: ${at.x}em ${at.y}em; width: ${width}em; height: ${height}em`;
}
