/**
 * Makes a double click or a double tap one press, on every screen. The second half would land on whatever the
 * first has moved there, such as the next row's bin. A control that is meant to be pressed in quick runs has
 * `data-repeats`, or stands in something that has.
 */

const PRESSED = "button, a, summary";
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

/**
 * @param {EventTarget | null} target
 * @returns {boolean}
 */
function actsOnce(target) {
  return target instanceof Element && Boolean(target.closest(PRESSED)) && !target.closest("[data-repeats]");
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardPresses() {
  /** @type {MouseEvent | null} The last click, if it was on something that acts once. */
  let last = null;
  let isSecondTap = false;

  /** @param {PointerEvent} event */
  const down = (event) => {
    const gap = last ? Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) : Infinity;
    const follows = last !== null && event.timeStamp - last.timeStamp < DOUBLE_TAP_MS && gap < DOUBLE_TAP_PIXELS;
    // A mouse's clicks are counted by the system, but not every browser counts taps.
    isSecondTap = follows && event.pointerType !== "mouse";
    // A drawing grid that has just opened under the pointer acts on this, and not on the click.
    if (follows) event.stopImmediatePropagation();
  };

  /** @param {MouseEvent} event */
  const click = (event) => {
    // The keyboard and scripts click with no pointer.
    if (event.detail === 0) return;
    if (last && (event.detail > 1 || isSecondTap)) swallow(event);
    else last = actsOnce(event.target) ? event : null;
  };

  /** @param {MouseEvent} event It would select a word of whatever has just opened. */
  const pressedAgain = (event) => {
    if (last && event.detail > 1) event.preventDefault();
  };

  /** @param {KeyboardEvent} event */
  const held = (event) => {
    if (event.repeat && (event.key === "Escape" || (event.key === "Enter" && actsOnce(event.target)))) swallow(event);
  };

  addEventListener("pointerdown", down, true);
  addEventListener("mousedown", pressedAgain, true);
  addEventListener("click", click, true);
  addEventListener("keydown", held, true);
}
