// Grid capture's page: one game of the match at a time, for as many games as the players like.

import { builtFrom, control, get, lookAt, make, repaint, withText, workedOut } from "./dom.js";
import { resultsView, start } from "./frame.js";
import { gameCard } from "./game-card.js";
import { MatchGame, PAIR } from "./match.js";
import { quoted } from "./saving.js";
import { seatsPanel } from "./seats.js";
import { onStageIf } from "./stage.js";
import { button } from "./store.js";

const MOST_GAMES = 24;
/** More text than this in the throws does not fit the printed page. */
const MOST_PRINTED_THROWS = 1500;
const STORED_GAME = /^(?:p\d_)?g(\d+)_/; // p1_g5_throws, g5_mode
const STORED_THROWS = /_throws$/; // p1_g5_throws

/** @type {MatchGame[]} */
const games = [];
/** Null shows the results. @type {MatchGame | null} */
let current = null;
const cards = make("div");
const resultsHeading = make("h2", { tabindex: -1 }, say("screen.results"));

/** Makes the fields of this many games. @param {number} count */
function addGames(count) {
  while (games.length < Math.min(count, MOST_GAMES)) {
    const game = new MatchGame(games.length + 1);
    games.push(game);
    const finish = button({ id: game.id("finish") }, () => show(null), say("screen.end-match"));
    const next = button({ id: game.id("next"), class: "main" }, () => playOn(game), say("screen.next-game"));
    next.hidden = game.number === MOST_GAMES;
    const shown = () => current === game;
    cards.append(onStageIf(gameCard(game, [finish, next]), shown, () => (current = game)));
  }
  DATA.games = games.length;
}

/** @param {MatchGame | null} game */
function show(game) {
  current = game;
  seats.open = false;
  requestAnimationFrame(() => lookAt(game ? game.heading : resultsHeading));
}

/** The next game is played as the last one was, and the other player starts. @param {MatchGame} last */
function playOn(last) {
  addGames(last.number + 1);
  const game = games[last.number];
  if (!game.begun()) {
    for (const name of ["sheet", "mode"]) control(game.id(name)).value = get(last.id(name));
    control(game.id("starter")).value = get(last.id("starter")) ? "" : "2";
  }
  show(game);
}

function startedGames() {
  return games.filter((game) => game.verdict());
}

function openGames() {
  return startedGames().filter((game) => !endingOf(game.verdict()));
}

function openNotice() {
  const facts = () => {
    const numbers = openGames().flatMap((game) => (game === current ? [] : game.number));
    return numbers.length ? numbers : null;
  };
  return builtFrom(make("div", { id: "open-games", class: "notice" }), facts, (numbers) => [
    make("p", {}, say("screen.still-open")),
    ...numbers.map((number) => button({}, () => show(games[number - 1]), `${say("score.game")} ${number}`)),
  ]);
}

/** @param {number} player */
function standingChip(player) {
  const name = withText(make("span", { dir: "auto" }), () => playerName(get, player));
  return make("div", { class: "chip", "data-player": player }, name, workedOut(`p${player}_total`, "wins"));
}

function gameList() {
  const facts = () =>
    current ? null : startedGames().map((game) => ({ number: game.number, text: game.verdictText() }));
  return builtFrom(make("ol", { class: "ranking" }), facts, (played) =>
    played.map(({ number, text }) => {
      const open = button({}, () => show(games[number - 1]), `${say("score.game")} ${number}`);
      return make("li", { class: "game" }, open, make("span", { class: "name" }, text));
    }),
  );
}

/** A game whose sheet or mode is not known has no lines. @param {MatchGame} game */
function recordLines(game) {
  const { sheet, mode } = game.settings();
  if (!sheet || !mode) return [];
  const values = {
    mode,
    columns: sheet.columns,
    rows: sheet.rows,
    "exact-rule": sheet.exact_rule,
    dice: JSON.stringify(sheet.dice).replace(/,/g, ", "),
    starter: get(game.id("starter")) || null,
    crossed: get(game.id("crossed")) || null,
    ...Object.fromEntries(
      ["throws", "cells"].flatMap((name) =>
        ["first", "second"].map((side, index) => {
          const text = get(game.id(name, index + 1));
          return [`${side}-${name}`, text ? quoted(text, Infinity) : null];
        }),
      ),
    ),
  };
  const pairs = Object.entries(values).filter(([, value]) => value !== null);
  return pairs.map(([key, value], index) => `  ${index ? " " : "-"} ${key}: ${value}`);
}

function captureRecord() {
  const lines = startedGames().flatMap(recordLines);
  const names = PAIR.map((player) => playerName(get, player));
  const players = `players: [${names.map((name) => quoted(name)).join(", ")}]`;
  return lines.length ? { lines: [players, "games:", ...lines], names } : null;
}

function capturePrintout() {
  const names = PAIR.map((player) => playerName(get, player));
  const played = startedGames();
  const throws = played.map((game) => PAIR.map((player) => get(game.id("throws", player))));
  const withThrows = throws.join().length + played.length * 100 <= MOST_PRINTED_THROWS;
  const rows = played.map((game, index) => {
    const state = game.state();
    const cells = state ? state.cells.map((n) => say("screen.squares", { n })) : ["", ""];
    const mode = SCREEN.codes[game.settings().mode || ""] || "";
    return [String(game.number), mode, ...(withThrows ? throws[index] : cells), game.verdictText()];
  });
  const wins = [say("score.wins"), "", ...PAIR.map((player) => fieldText(get, `p${player}_total`)), ""];
  const heads = [say("score.game"), DATA.names.mode, ...names, say("form.verdict")];
  return { winner: fieldText(get, "winner"), tables: [{ caption: "", rows: [heads, ...rows, wins] }] };
}

/** @param {import("./store.js").Values} values */
function storedThrows(values) {
  const ids = Object.keys(values).filter((id) => STORED_THROWS.test(id));
  return ids.flatMap((id) => readThrows(values[id]) || []).length;
}

const seats = seatsPanel({ count: PAIR.length, hasPlayed: () => false });
addGames(DATA.games);
// Typing ends when the box is left, and not at each letter.
for (const ending of ["change", "focusout"]) {
  cards.addEventListener(ending, () => {
    for (const game of games) game.typing = false;
    // What appears now must not move a button from under the finger that has just come down on it.
    setTimeout(repaint, 150);
  });
}
const results = resultsView({
  heading: resultsHeading,
  body: [gameList()],
  winnerKnown: () => true,
  record: captureRecord,
});

start({
  seats,
  standings: PAIR.map(standingChip),
  views: [
    openNotice(),
    cards,
    onStageIf(
      results,
      () => !current,
      () => (current = null),
    ),
  ],
  started: () => startedGames().length > 0,
  decided: () => games.some((game) => endingOf(game.verdict())),
  reading: { moves: storedThrows, fits: () => true, upgraded: (values) => values },
  resume: () => (current = openGames()[0] || games.filter((game) => game.begun()).pop() || games[0]),
  canResume: () => true,
  showResults: () => show(null),
  showingResults: () => !current,
  printout: capturePrintout,
  grow: (values) => {
    addGames(Math.max(0, ...Object.keys(values).map((id) => Number((STORED_GAME.exec(id) || [0, 0])[1]))));
  },
});
