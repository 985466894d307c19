// Keeps the game in the browser: one JSON object of the fields' values, by element id.
// Several tabs may have it open, so a tab writes only what was changed in it, and takes the rest from the store.

import { byId, make, repaint } from "./dom.js";

/** @typedef {Record<string, string>} Values */

// Released pages use this key too, so a rebuilt checker finds the game that was in play.
const GAME_KEY = `rodprint:${location.pathname}:${SCREEN.id}`;
const PUT_AWAY_KEY = `${GAME_KEY}:before`;

/** The store as this tab last saw it. @type {Values} */
let seen = {};
/** The last game that was put away, for when the browser keeps nothing. @type {Values | null} */
let putAway = null;
/** Makes the fields that these values need. @type {(values: Values) => void} */
let makeRoom = () => {};

function typedFields() {
  return /** @type {import("./dom.js").Control[]} */ ([...document.querySelectorAll("[data-typed]")]);
}

/** @returns {Values} */
function currentValues() {
  return Object.fromEntries(typedFields().map((field) => [field.id, field.value]));
}

/** @param {string} key @returns {Values | null} */
function load(key) {
  try {
    const entries = Object.entries(JSON.parse(localStorage.getItem(key) ?? "null"));
    return Object.fromEntries(entries.filter(([, value]) => typeof value === "string"));
  } catch {
    return null; // Nothing is stored, or storage is off: `keep` tells the players of that.
  }
}

/** @param {string} key @param {Values} values */
function keep(key, values) {
  try {
    localStorage.setItem(key, JSON.stringify(values));
    return true;
  } catch {
    byId("notice").textContent = say("screen.not-saved");
    byId("notice").hidden = false;
    return false;
  }
}

/** Takes in what other tabs have changed. */
function pull() {
  const stored = load(GAME_KEY);
  if (!stored) return;
  makeRoom(stored);
  for (const field of typedFields()) {
    const theirs = stored[field.id] ?? "";
    const untouched = field.value === (seen[field.id] ?? "");
    if (untouched && field.value !== theirs) field.value = theirs;
  }
  seen = stored;
}

/** Call after fields have been changed. */
export function changed() {
  pull();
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

/** The game that was cleared last. */
export function lastGame() {
  return load(PUT_AWAY_KEY) ?? putAway;
}

/**
 * Puts these values in place of the game.
 * @param {Values} values
 * @param {boolean} worthKeeping Whether the game that goes can be brought back.
 */
export function replaceGame(values, worthKeeping) {
  if (worthKeeping) {
    putAway = currentValues();
    keep(PUT_AWAY_KEY, putAway);
  }
  makeRoom(values);
  for (const field of typedFields()) field.value = values[field.id] ?? "";
}

/** @param {(values: Values) => void} [grow] Makes the fields that stored values need. */
export function openStore(grow) {
  makeRoom = grow ?? makeRoom;
  pull();
  const follow = () => {
    pull();
    repaint();
  };
  // Not every browser tells a page from file:// of another tab's writing.
  window.addEventListener("storage", follow);
  window.addEventListener("focus", follow);
  document.addEventListener("input", changed);
  document.addEventListener("change", changed);
}
