// Keeps a view out of the players' sight, but leaves its fields within reach of a program that knows their ids.
// A program cannot type into a `hidden` element. So the view is clipped away, and comes back when it is reached for.

import { onPaint, repaint } from "./dom.js";

const REACHABLE = "[data-typed], [data-reachable]";

/** Tab and screen readers pass over what the eye does not see. @param {HTMLElement} view @param {boolean} away */
function setAway(view, away) {
  view.classList.toggle("offstage", away);
  view.setAttribute("aria-hidden", String(away));
  for (const field of view.querySelectorAll(REACHABLE)) {
    field.setAttribute("tabindex", field.closest(".offstage") ? "-1" : "0");
  }
  // Focus that stayed inside would bring the view back when the window is next looked at.
  const focused = document.activeElement;
  if (away && focused instanceof HTMLElement && view.contains(focused)) focused.blur();
}

/**
 * @template {HTMLElement} T
 * @param {T} view
 * @param {() => unknown} wanted
 * @param {() => void} bringOn Makes `wanted` true.
 */
export function onStageIf(view, wanted, bringOn) {
  const isAway = () => view.classList.contains("offstage");
  const reached = () => {
    if (!isAway()) return;
    view.scrollTo(0, 0);
    bringOn();
    repaint();
  };
  // Before it types, a program gives the field focus. Before it clicks, it scrolls the field into view.
  view.addEventListener("focusin", reached);
  view.addEventListener("scroll", () => (view.scrollTop || view.scrollLeft) && reached());
  view.addEventListener("change", ({ target }) => target instanceof HTMLSelectElement && reached());
  onPaint(() => {
    const away = !wanted();
    if (away !== isAway()) setAway(view, away);
  });
  return view;
}

/**
 * A field that the players have no use for, unless `needed`. Once a program has reached for it, it stays in sight.
 * @param {HTMLElement} label
 * @param {() => unknown} needed
 */
export function keptAside(label, needed = () => false) {
  let asked = false;
  return onStageIf(
    label,
    () => asked || needed(),
    () => (asked = true),
  );
}
