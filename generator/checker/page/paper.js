// Which board a child has in front of them. They confirm it by its picture, and the game then keeps its figures.

import { builtFrom, control, get, keptValue, make, upTo } from "./dom.js";
import { boardFigure } from "./pictures.js";
import { button } from "./store.js";

/** With more boards than this to choose from, the id on the paper is typed. */
const MOST_BOARD_PICTURES = 40;
const STORED_PAPER = /^p\d+_paper$/; // p1_paper

/** The players who have said that the picture is not of their board. @type {Set<number>} */
const choosing = new Set();

/** What led to the board. @param {number} player */
function clues(player) {
  return { board: get(`p${player}_board`), name: foldedName(get(`p${player}_name`)) };
}

/** @param {number} player @param {number} number 0 lets the board go. @param {boolean} confirmed */
function holdBoard(player, number, confirmed) {
  const { board, name } = clues(player);
  control(`p${player}_paper`).value = number ? DATA.boards[number - 1].join(" ") : "";
  control(`p${player}_confirmed`).value = confirmed ? "1" : "";
  control(`p${player}_paper_board`).value = number ? board : "";
  control(`p${player}_paper_name`).value = number ? name : "";
}

/** @param {number} player */
export function paperFields(player) {
  return ["paper", "confirmed", "paper_board", "paper_name"].map((name) => keptValue(`p${player}_${name}`));
}

/**
 * Holds the board that rounds are played on, until the players name another.
 * @param {number} player
 * @param {boolean} hasPlayed
 */
export function settlePaper(player, hasPlayed) {
  const { board, name } = clues(player);
  const confirmed = Boolean(get(`p${player}_confirmed`));
  const heldName = get(`p${player}_paper_name`);
  // A confirmed board stays when its player's name is put in afterwards, or is corrected during the game.
  const samePlayer = name === heldName || (confirmed && (hasPlayed || name.startsWith(heldName)));
  const holds = board === get(`p${player}_paper_board`) && samePlayer && (confirmed || hasPlayed);
  if (!holds) holdBoard(player, 0, false);
  const taken = boardOf(get, player);
  if (taken && (hasPlayed || (holds && confirmed))) holdBoard(player, taken.number, holds && confirmed);
}

/** Whether this page has every board that a stored game was played on. @param {import("./store.js").Values} values */
export function hasBoardsOf(values) {
  return Object.keys(values).every((id) => !STORED_PAPER.test(id) || boardWith(values[id]));
}

/** @param {number} number */
function boardPicture(number) {
  const figures = DATA.boards[number - 1].map((_, index) => boardFigure(number, index));
  return make("span", { class: "board-figures" }, ...figures);
}

/** @param {number} player */
function chooser(player) {
  if (DATA.boards.length > MOST_BOARD_PICTURES) return [make("p", {}, say("screen.type-board"))];
  const choices = upTo(DATA.boards.length).map((number) => {
    const pick = () => {
      control(`p${player}_board`).value = "";
      holdBoard(player, number, true);
      choosing.delete(player);
    };
    return button({}, pick, make("span", {}, boardLabel(number, "")), boardPicture(number));
  });
  return [make("p", {}, say("screen.pick-board")), make("div", { class: "board-choices" }, ...choices)];
}

/**
 * The picture of the player's board, and the question whether it is theirs.
 * @param {number} player
 * @param {(confirmed: boolean) => unknown} wanted
 */
export function paperQuestion(player, wanted) {
  const facts = () => {
    const taken = boardOf(get, player);
    const confirmed = Boolean(get(`p${player}_confirmed`)) || DATA.boards.length === 1;
    if (!DATA.boards.length || !wanted(confirmed)) return null;
    return { number: taken ? taken.number : 0, confirmed, open: choosing.has(player), typed: clues(player).board };
  };
  return builtFrom(make("div", { class: "paper", role: "group" }), facts, ({ number, confirmed, open }) => {
    if (!number) return chooser(player);
    const confirm = () => {
      holdBoard(player, number, true);
      choosing.delete(player);
    };
    const pictured = DATA.boards.length <= MOST_BOARD_PICTURES;
    if (open && pictured) return chooser(player);
    const other = button({}, () => choosing.add(player), say("screen.other-board"));
    const yes = button({ class: "main" }, confirm, say("screen.my-board"));
    return [
      !confirmed && make("p", {}, say("screen.ask-board")),
      boardPicture(number),
      DATA.boards.length > 1 && make("div", { class: "answers" }, !confirmed && yes, other),
      ...(open ? chooser(player) : []),
    ];
  });
}
