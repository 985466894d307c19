// The games that have been put away. Whatever replaces a game puts it here first, so it can be brought back.

import { forget, keep, keyOf, load } from "./storage.js";
import { GAME_KEY, asValues, currentValues, replaceGame } from "./store.js";

/** @typedef {import("./store.js").Values} Values */

/**
 * @typedef {object} Shelved
 * @property {Values} values
 * @property {number} time When it was put away.
 */

/**
 * @typedef {object} Reading What a game's page can tell from its stored values.
 * @property {(values: Values) => number} moves How many rounds or throws it has.
 * @property {(values: Values) => boolean} fits Whether this page has its boards and seats.
 * @property {(values: Values) => Values} upgraded A game of the first release, in today's terms.
 */

const SHELF_KEY = `${GAME_KEY}:shelf`;
const MOST_SHELVED = 30;

/** The latest first. It is here too, for when the browser keeps nothing. @type {Shelved[]} */
let shelf = [];
let shelfKept = true;
/** @type {Reading} */
let reading;

function loadShelf() {
  if (!shelfKept) return shelf;
  const stored = load(SHELF_KEY);
  const entries = Array.isArray(stored) ? stored.filter(Boolean) : [];
  return entries.map((each) => ({ values: asValues(each.values), time: Number(each.time) || 0 }));
}

/** @param {Shelved[]} games */
function keepShelf(games) {
  shelf = games;
  shelfKept = keep(SHELF_KEY, games);
}

/** A single move is more likely a stray tap than a game. @param {Shelved} game */
function worth(game) {
  return Math.min(reading.moves(game.values), 2);
}

/** @param {Values} values */
function shelve(values) {
  if (!Object.keys(values).length) return;
  const games = [{ values, time: Date.now() }, ...loadShelf()];
  if (games.length > MOST_SHELVED) {
    const least = Math.min(...games.slice(1).map(worth));
    games.splice(games.map(worth).lastIndexOf(least), 1);
  }
  keepShelf(games);
}

/** Those that this page can play, the latest first. */
export function earlierGames() {
  return loadShelf().filter((game) => reading.fits(game.values));
}

/** The latest, but stray taps do not hide a real game. @returns {Shelved | undefined} */
export function lastGame() {
  const games = earlierGames();
  const most = Math.max(...games.map(worth));
  return games.find((game) => worth(game) === most);
}

/**
 * Puts the game away, and another in its place.
 * @param {Values} values
 * @param {Values} [leaving] What to put away, if not the fields as they stand.
 */
export function switchGame(values, leaving = currentValues()) {
  shelve(leaving);
  replaceGame(values);
}

/** Takes a game off the shelf. @param {Shelved} game */
export function unshelve(game) {
  keepShelf(loadShelf().filter((each) => JSON.stringify(each) !== JSON.stringify(game)));
  return game.values;
}

/** Removes all that any checker has stored in this browser. */
export function forgetAll() {
  forget(() => true);
  shelf = [];
  replaceGame({});
}

/** Leaves in the store a game that this page can play. @param {Reading} given */
export function openShelf(given) {
  reading = given;
  const stored = asValues(load(GAME_KEY));
  // The first release stored a game, and the one before it, by its boards as well as its rules.
  const firstKey = keyOf(SCREEN.firstId);
  const [first, before] = [firstKey, `${firstKey}:before`].map(load);
  if (!first && reading.fits(stored)) return;
  if (before) shelve(reading.upgraded(asValues(before)));
  shelve(stored);
  if (shelfKept && keep(GAME_KEY, first ? reading.upgraded(asValues(first)) : {})) {
    forget((key) => key.startsWith(firstKey));
  }
}
