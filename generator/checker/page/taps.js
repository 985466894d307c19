// A double tap counts once. Its second half would enter the next player's roll, or hit the view that the first opened.

const DOUBLE_TAP_MS = 500;
const SAME_SPOT_PX = 20;

/** Buttons inside `data-rapid` are meant to be tapped in a row. */
export function ignoreDoubleTaps() {
  let last = { time: -Infinity, x: 0, y: 0, pressed: /** @type {Element | null} */ (null) };
  let touched = false;
  document.addEventListener("touchstart", () => (touched = true), { capture: true, passive: true });

  /** @param {MouseEvent} event */
  const guard = (event) => {
    const byTouch = touched;
    touched = false;
    const pressed = event.target instanceof Element ? event.target.closest("button") : null;
    // A click from the keyboard or from a script has no count.
    if (!pressed || !event.detail || pressed.closest("[data-rapid]")) return;
    const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_SPOT_PX;
    const again = event.timeStamp - last.time < DOUBLE_TAP_MS && (near || pressed === last.pressed);
    // A mouse counts its own double clicks. A touch screen may not.
    if (byTouch ? again : event.detail > 1) {
      event.stopImmediatePropagation();
    } else {
      last = { time: event.timeStamp, x: event.clientX, y: event.clientY, pressed };
    }
  };
  window.addEventListener("click", guard, { capture: true });
  window.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}
