// What both games' pages have round their turns: the results, saving, printing and a new game.

import { builtFrom, byId, get, keptValue, labelled, make, shownIf, textInput, withText, workedOut } from "./dom.js";
import { keptGames, showSwitched, undoButton } from "./earlier.js";
import { lineupNotice } from "./lineup.js";
import { rodPicture } from "./pictures.js";
import { saveRecord } from "./saving.js";
import { openShelf, switchGame } from "./shelf.js";
import { button, changed, openStore } from "./store.js";
import { ignoreDoubleTaps } from "./taps.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @typedef {object} Table A table for the printer. Its first row has the headings.
 * @property {string} caption
 * @property {string[][]} rows
 */

/**
 * @typedef {object} Game
 * @property {import("./seats.js").Seats} seats
 * @property {Child[]} standings
 * @property {Child[]} views The turns, and the results.
 * @property {() => boolean} started
 * @property {() => boolean} decided Whether somebody has a win, which other players must not inherit.
 * @property {import("./shelf.js").Reading} reading
 * @property {() => void} resume Shows the turn that is due.
 * @property {() => boolean} canResume
 * @property {() => void} showResults
 * @property {() => boolean} showingResults
 * @property {() => {winner: string, tables: Table[]}} printout
 * @property {(values: import("./store.js").Values) => void} [grow] Makes the fields that stored values need.
 */

/**
 * The view of the results, with the buttons that hand them to the teacher.
 * @param {object} parts
 * @param {HTMLElement} parts.heading
 * @param {Child[]} parts.body
 * @param {() => boolean} parts.winnerKnown False while the winner would give away an unchecked answer.
 * @param {() => {lines: string[], names: string[]} | null} parts.record Null while there is nothing to save.
 */
export function resultsView({ heading, body, winnerKnown, record }) {
  const saved = make("p", { id: "saved", role: "status" });
  const save = () => {
    const made = record();
    const file = made && saveRecord(made.lines, made.names);
    saved.textContent = file ? say("screen.saved", { file }) : say("screen.nothing-to-save");
  };
  // After the next change, the file is no longer the game on the screen.
  for (const event of ["click", "input"]) {
    document.addEventListener(event, () => (saved.textContent = ""), { capture: true });
  }
  window.addEventListener("storage", () => (saved.textContent = ""));
  const winner = workedOut("winner");
  return make(
    "section",
    { id: "results", class: "card" },
    make("header", {}, heading),
    shownIf(winner, () => winnerKnown() && winner.textContent),
    ...body,
    labelled(say("form.notes"), textInput("notes")),
    keptValue("game_id"),
    make(
      "div",
      { class: "actions" },
      button({ id: "print-results" }, () => setTimeout(window.print), say("screen.print")),
      button({ id: "save-results", class: "main" }, save, say("screen.save")),
    ),
    saved,
  );
}

/** @param {Table} table */
function printedTable({ caption, rows: [heads, ...rows] }) {
  /** @param {"th" | "td"} tag @param {string[]} cells */
  const row = (tag, cells) => make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));
  const body = rows.map((cells) => row("td", cells));
  return make("table", {}, caption && make("caption", {}, caption), row("th", heads), ...body);
}

/** @param {Game} game */
function printedPage(game) {
  const facts = () => ({ ...game.printout(), notes: get("notes") });
  builtFrom(byId("print"), facts, ({ winner, tables, notes }) => [
    make("h2", {}, winner),
    ...tables.map(printedTable),
    notes && make("p", {}, `${say("form.notes")}: ${notes}`),
  ]);
}

/** @param {Game} game */
function footer(game) {
  const newGame = () => {
    switchGame({});
    showSwitched(game);
  };
  const results = button({ id: "show-results" }, () =>
    game.showingResults() ? game.resume() : game.showResults(),
  );
  shownIf(results, () => !game.showingResults() || game.canResume());
  byId("end").append(
    withText(results, () => say(game.showingResults() ? "screen.back-to-game" : "screen.results")),
    button({ id: "new-game" }, newGame, say("screen.new-game")),
    keptGames(game),
  );
}

/** @param {Game} game */
export function start(game) {
  for (const [name, color] of Object.entries(SCREEN.colors)) {
    document.documentElement.style.setProperty(`--${name}`, color);
  }
  SCREEN.playerColors.forEach((color, index) =>
    document.documentElement.style.setProperty(`--player-${index + 1}`, color),
  );
  byId("rods").append(...SCREEN.rods.map((_, rod) => rodPicture(rod + 1)));
  byId("notice").hidden = true;
  byId("standings").setAttribute("aria-label", say("screen.standings"));
  byId("standings").append(make("div", { class: "standings" }, ...game.standings));
  byId("sheet").append(make("div", {}, game.seats.element, ...game.views));
  game.seats.element.prepend(undoButton(game));
  // Below the seats, so that it moves no name from under a finger.
  game.seats.element.append(lineupNotice(game));
  footer(game);
  printedPage(game);
  ignoreDoubleTaps();
  openShelf(game.reading);
  openStore(game.grow);
  game.seats.open = !game.started();
  game.resume();
  changed();
}
