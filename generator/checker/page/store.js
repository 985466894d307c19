// Keeps the game in the browser: one JSON object of the fields' values, by element id.
// Several tabs may have it open, so a tab writes only what was changed in it, and takes the rest from the store.

import { make, repaint } from "./dom.js";
import { keep, keyOf, load } from "./storage.js";

/** @typedef {Record<string, string>} Values */

export const GAME_KEY = keyOf(SCREEN.id);

/** The store as this tab last saw it. @type {Values} */
let seen = {};
/** Makes the fields that these values need. @type {(values: Values) => void} */
let makeRoom = () => {};
/** @type {(() => void)[]} */
const settlers = [];

function typedFields() {
  return /** @type {import("./dom.js").Control[]} */ ([...document.querySelectorAll("[data-typed]")]);
}

/** Of the fields that are not empty. @returns {Values} */
export function currentValues() {
  const filled = typedFields().filter((field) => field.value);
  return Object.fromEntries(filled.map((field) => [field.id, field.value]));
}

/** Whatever can be trusted of a stored game. @param {unknown} stored @returns {Values} */
export function asValues(stored) {
  const entries = Object.entries(stored || {});
  return Object.fromEntries(entries.filter(([, value]) => value && typeof value === "string"));
}

/** Takes in what other tabs have changed. */
function pull() {
  const found = load(GAME_KEY);
  if (!found) return;
  const stored = asValues(found);
  makeRoom(stored);
  for (const field of typedFields()) {
    const theirs = stored[field.id] || "";
    const untouched = field.value === (seen[field.id] || "");
    if (untouched && field.value !== theirs) field.value = theirs;
  }
  seen = stored;
}

/** Sets the fields that follow from others, after every change and before it is kept. @param {() => void} settle */
export function onChange(settle) {
  settlers.push(settle);
}

/** Call after fields have been changed. */
export function changed() {
  pull();
  for (const settle of settlers) settle();
  const values = currentValues();
  if (keep(GAME_KEY, values)) seen = values;
  repaint();
}

/**
 * Does something to the game as it now stands in every tab.
 * @param {() => void} action
 */
export function act(action) {
  pull();
  action();
  changed();
}

/**
 * @param {import("./dom.js").Attributes} attributes
 * @param {() => void} action
 * @param {import("./dom.js").Child[]} children
 */
export function button(attributes, action, ...children) {
  const element = make("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", () => act(action));
  return element;
}

/** Puts these values in place of the game. @param {Values} values */
export function replaceGame(values) {
  makeRoom(values);
  for (const field of typedFields()) {
    // Setting a box's text anew would move the caret of someone who is typing in it.
    if (field.value !== (values[field.id] || "")) field.value = values[field.id] || "";
  }
}

/** @param {(values: Values) => void} [grow] Makes the fields that stored values need. */
export function openStore(grow) {
  makeRoom = grow || makeRoom;
  pull();
  const follow = () => {
    pull();
    repaint();
  };
  // Not every browser tells a page from file:// of another tab's writing, nor a page that Back has woken.
  for (const event of ["storage", "focus", "pageshow"]) window.addEventListener(event, follow);
  document.addEventListener("input", changed);
  document.addEventListener("change", changed);
}
