// The browser's local storage, which may be off or full.

import { byId } from "./dom.js";

/** What every checker's keys start with. A path follows. */
const OURS = "rodprint:/";

/** @param {string} id */
export function keyOf(id) {
  return `rodprint:${location.pathname}:${id}`;
}

/** Null if nothing is stored, or storage is off: `keep` tells the players of that. @param {string} key */
export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(key) || "null");
  } catch {
    return null;
  }
}

/** @type {Set<string>} */
const unkept = new Set();

/** @param {string} key @param {unknown} value */
export function keep(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unkept.delete(key);
  } catch {
    unkept.add(key);
  }
  byId("notice").textContent = say("screen.not-saved");
  byId("notice").hidden = !unkept.size;
  return !unkept.has(key);
}

/** @param {(key: string) => boolean} unwanted */
export function forget(unwanted) {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(OURS) && unwanted(key)) localStorage.removeItem(key);
    }
  } catch {
    // Storage is off, so it holds nothing.
  }
}
