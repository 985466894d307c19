// The ways back to a game that was put away, and the button that removes them all.

import { builtFrom, make, shownIf } from "./dom.js";
import { earlierGames, forgetAll, lastGame, switchGame, unshelve } from "./shelf.js";
import { button } from "./store.js";

/** @typedef {import("./frame.js").Game} Game */
/** @typedef {import("./shelf.js").Shelved} Shelved */

const STORED_NAME = /^p\d+_name$/; // p1_name

/** Shows the game that is now in the fields. @param {Game} game */
export function showSwitched(game) {
  game.seats.open = !game.started();
  game.resume();
  window.scrollTo(0, 0);
}

/** @param {Game} game @param {Shelved | undefined} shelved */
function bringBack(game, shelved) {
  if (!shelved) return;
  switchGame(unshelve(shelved));
  showSwitched(game);
}

/** After a slip of the finger, the way back is at the top of the page, where the players then are. @param {Game} game */
export function undoButton(game) {
  const undo = button({ id: "undo-new-game" }, () => bringBack(game, lastGame()), say("screen.bring-back"));
  return shownIf(make("div", { class: "undo" }, undo), () => game.seats.open && lastGame());
}

/** @param {Game} game @param {Shelved} shelved */
function described(game, { values, time }) {
  const names = Object.keys(values).flatMap((id) => (STORED_NAME.test(id) ? values[id] : []));
  const when = new Date(time).toLocaleString(document.documentElement.lang, {
    day: "numeric",
    month: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const moves = say("screen.moves", { n: game.reading.moves(values) });
  return [when, names.join(", "), moves].filter(Boolean).join(" \u00b7 ");
}

/** What the browser keeps, told truly, with every game that can be brought back. @param {Game} game */
export function keptGames(game) {
  const list = builtFrom(make("div", { class: "earlier" }), earlierGames, (games) =>
    games.map((each) => button({ dir: "auto" }, () => bringBack(game, each), described(game, each))),
  );
  const removeAll = () => {
    if (!window.confirm(say("screen.ask-remove-all"))) return;
    forgetAll();
    showSwitched(game);
  };
  return make(
    "details",
    { id: "kept-games" },
    make("summary", {}, say("screen.kept-games")),
    list,
    make("p", { class: "aside" }, say("screen.kept-here")),
    location.protocol === "file:" && make("p", { class: "aside" }, say("screen.kept-from-file")),
    button({ id: "remove-all" }, removeAll, say("screen.remove-all")),
  );
}
