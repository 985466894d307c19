/** What every screen can reach without being handed it. */

import { createContext, useContext, useEffect, useState } from "./vendor/htm-preact.mjs";

/** @import { App } from "./app.js" */

export const AppContext = createContext(/** @type {App} */ (/** @type {unknown} */ (null)));

export function useApp() {
  return useContext(AppContext);
}

/** State that lives outside the view, and tells it of each change. */
export class Watched extends EventTarget {
  changed() {
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * Draws the component again whenever `watched` changes.
 * @param {Watched} watched
 */
export function useWatched(watched) {
  const [, setCount] = useState(0);
  useEffect(() => {
    const redraw = () => setCount((count) => count + 1);
    watched.addEventListener("change", redraw);
    // It may have changed between the drawing and this effect.
    redraw();
    return () => watched.removeEventListener("change", redraw);
  }, [watched]);
}
