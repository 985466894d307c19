// The packing game's page: it goes round by round, and shows one player's turn at a time.

import {
  builtFrom,
  choice,
  get,
  labelled,
  lookAt,
  make,
  markWrong,
  onPaint,
  shownIf,
  textInput,
  upTo,
  withText,
  workedOut,
} from "./dom.js";
import { resultsView, start } from "./frame.js";
import { checkedTotal, packingPrintout, packingRecord, pointsText } from "./packing-results.js";
import { hasBoardsOf, paperFields, paperQuestion, settlePaper } from "./paper.js";
import { roundCard } from "./round-card.js";
import { Round } from "./round.js";
import { seatsPanel } from "./seats.js";
import { keptAside, onStageIf } from "./stage.js";
import { button, onChange } from "./store.js";

const STORED_ROUND = /^p(\d+)_r\d+(?=_)/; // the p1_r2 of p1_r2_white
const STORED_SEAT = /^p(\d+)_/; // p5_name

const everyone = upTo(DATA.players);
/** Null shows the results. @type {Round | null} */
let current = null;
const resultsHeading = make("h2", { tabindex: -1 }, say("screen.results"));
const allRounds = everyone.map((player) =>
  upTo(DATA.rounds).map((turn) => new Round(player, turn, (round) => round === current)),
);

/** @param {number} player */
function roundsOf(player) {
  return allRounds[player - 1];
}

/** @param {number} player */
function hasPlayed(player) {
  return roundsOf(player).some((round) => round.verdict());
}

/** Those who are in the game. Until somebody has a name, every seat is. */
function atTable() {
  const named = everyone.some((player) => get(`p${player}_name`));
  return named ? everyone.filter((player) => standing(get, player).seated) : everyone;
}

/** Every turn of the game in order. Each round is started by the next player. */
function turnOrder() {
  const players = atTable();
  const first = Math.max(0, players.indexOf(Number(get("starter"))));
  return upTo(DATA.rounds).flatMap((turn) => {
    const starter = (first + turn - 1) % players.length;
    const order = [...players.slice(starter), ...players.slice(0, starter)];
    return order.map((player) => roundsOf(player)[turn - 1]);
  });
}

/** The next unfinished turn after this one or, failing that, before it. @param {Round | null} round */
function dueAfter(round) {
  const order = turnOrder();
  const later = round ? order.slice(order.indexOf(round) + 1) : [];
  return [...later, ...order].find((each) => !each.finished()) || null;
}

/** @param {Round | null} round */
function turnTo(round) {
  current = round;
  seats.open = false;
}

/** @param {Round | null} round */
function show(round) {
  turnTo(round);
  requestAnimationFrame(() => lookAt(round ? round.heading : resultsHeading));
}

/** The turns that were skipped or left unfinished. Among the results, all that are still to play. */
function openRounds() {
  const order = turnOrder();
  const due = current ? order.indexOf(current) : order.length;
  return order.filter(
    (round, place) => round !== current && !round.finished() && (place < due || round.verdict()),
  );
}

/** Points out the first open turn of each player. */
function openNotice() {
  const facts = () => {
    const open = openRounds();
    const firsts = atTable().flatMap((player) => open.find((round) => round.player === player) || []);
    return firsts.length
      ? firsts.map(({ player, turn }) => ({ player, turn, name: playerName(get, player) }))
      : null;
  };
  return builtFrom(make("div", { id: "open-rounds", class: "notice" }), facts, (open) => [
    make("p", {}, say("screen.still-open")),
    ...open.map(({ player, turn, name }) => {
      return button(
        {},
        () => show(roundsOf(player)[turn - 1]),
        say("screen.round-of-player", { name, round: turn }),
      );
    }),
  ]);
}

/** @param {Round} round */
function nextButton(round) {
  const element = button({ id: round.id("next"), class: "main" }, () => show(dueAfter(round)));
  return withText(element, () => {
    const next = round.shown() ? dueAfter(round) : null;
    return next ? say("screen.next", { name: playerName(get, next.player) }) : say("screen.results");
  });
}

/** A child who has not confirmed their board at the seats is asked on their turn, until a round has points. @param {Round} round */
function boardQuestion(round) {
  const scored = () => roundsOf(round.player).some((each) => each.finished());
  return paperQuestion(round.player, (confirmed) => round.shown() && !seats.open && !confirmed && !scored());
}

/** @param {Round} round */
function roundView(round) {
  return onStageIf(roundCard(round, boardQuestion(round), nextButton(round)), round.shown, () => turnTo(round));
}

/** @param {number} player */
function allChecked(player) {
  return roundsOf(player).every((round) => round.checked() || !round.verdict());
}

/** A player's name and total. A tap goes to their turn in this round. @param {number} player */
function standingChip(player) {
  const own = roundsOf(player);
  const go = () => show(current ? own[current.turn - 1] : (own.find((round) => !round.finished()) || own[0]));
  const name = withText(make("span", { dir: "auto" }), () => playerName(get, player));
  const total = withText(make("strong"), () => signed(checkedTotal(own)));
  const field = workedOut(`p${player}_total`);
  field.hidden = true;
  const chip = button({ class: "chip", "data-player": player }, go, name, total, field);
  onPaint(() => chip.setAttribute("aria-current", String(current !== null && current.player === player)));
  return shownIf(chip, () => atTable().includes(player));
}

/** The board's box, which board that means, and its figures to compare with the paper. @param {number} player */
function boardPart(player) {
  const box = textInput(`p${player}_board`);
  const label = labelled(say("score.board"), box, "narrow");
  label.hidden = !DATA.boards.length;
  keptAside(label, () => DATA.boards.length > 1 || box.value);
  const taken = workedOut(`p${player}_board_taken`, "board-taken");
  onPaint(() => {
    const board = boardOf(get, player);
    const doubtful = Boolean(taken.textContent) && (!board || Boolean(board.doubt));
    taken.classList.toggle("doubt", doubtful);
    markWrong(box, doubtful);
  });
  const question = paperQuestion(player, () => DATA.register.by_seat || standing(get, player).seated);
  return [label, taken, question, ...paperFields(player)];
}

function starterChoice() {
  const field = choice(
    "starter",
    everyone.map((player) => [player > 1 ? String(player) : "", () => playerName(get, player)]),
  );
  onPaint(() => {
    const players = atTable();
    for (const option of field.options) option.hidden = !players.includes(option.index + 1);
  });
  return labelled(say("screen.who-starts"), field);
}

/** @typedef {{player: number, name: string, total: number, points: string[]}} Ranked */

/** @param {Ranked} ranked @param {string} place */
function rankingRow({ player, name, total, points }, place) {
  const rounds = roundsOf(player).map((round, index) => {
    const label = `${say("screen.round-of-player", { name, round: round.turn })}: ${points[index]}`;
    const number = make("small", {}, String(round.turn));
    return button({ "aria-label": label }, () => show(round), number, points[index] || "?");
  });
  return make(
    "li",
    { "data-player": player },
    make("span", { class: "place" }, place),
    make("span", { class: "name", dir: "auto" }, name),
    make("span", { class: "rounds" }, ...rounds),
    make("strong", {}, signed(total)),
  );
}

/** The players from first to last, each with a button for every round. Those yet to play have no place. */
function ranking() {
  const facts = () => {
    if (current) return null;
    return atTable().map((player) => {
      const own = roundsOf(player);
      return { player, name: playerName(get, player), total: checkedTotal(own), points: own.map(pointsText) };
    });
  };
  return builtFrom(make("ol", { class: "ranking" }), facts, (players) => {
    const placed = players.filter(({ points }) => points.some(Boolean)).sort((a, b) => b.total - a.total);
    const waiting = players.filter((each) => !placed.includes(each));
    return [
      ...placed.map((each) =>
        rankingRow(each, String(1 + placed.findIndex(({ total }) => total === each.total))),
      ),
      ...waiting.map((each) => rankingRow(each, "\u2013")),
    ];
  });
}

/** @typedef {import("./store.js").Values} Values */

/** The rounds that a stored game has begun, each as its fields' start and its player. @param {Values} values */
function storedRounds(values) {
  const matches = Object.keys(values).map((id) => STORED_ROUND.exec(id));
  return new Map(matches.flatMap((match) => (match ? [[match[0], match[1]]] : [])));
}

/** @type {import("./shelf.js").Reading} */
const stored = {
  moves: (values) => storedRounds(values).size,
  fits: (values) => {
    const seated = Object.keys(values).map((id) => Number((STORED_SEAT.exec(id) || [0, 0])[1]));
    return hasBoardsOf(values) && seated.every((player) => player <= DATA.players);
  },
  // The first release gave board 1 to every player who named none.
  upgraded: (values) => {
    const played = DATA.register.by_seat ? [...storedRounds(values).values()] : [];
    return { ...Object.fromEntries(played.map((player) => [`p${player}_board`, "1"])), ...values };
  },
};

// While the players are still taking their seats, the first turn follows whoever is to start.
onPaint(() => {
  if (current && !everyone.some(hasPlayed) && seats.open) current = dueAfter(null);
});

const seats = seatsPanel({ count: DATA.players, hasPlayed, extras: boardPart, after: [starterChoice()] });
const results = resultsView({
  heading: resultsHeading,
  body: [ranking()],
  winnerKnown: () => everyone.every(allChecked),
  record: () => packingRecord(everyone.filter((player) => standing(get, player).seated).map(roundsOf)),
});

onChange(() => everyone.forEach((player) => settlePaper(player, hasPlayed(player))));
start({
  seats,
  standings: everyone.map(standingChip),
  views: [
    openNotice(),
    ...allRounds.flat().map(roundView),
    onStageIf(
      results,
      () => !current,
      () => turnTo(null),
    ),
  ],
  started: () => everyone.some(hasPlayed),
  decided: () => everyone.some(hasPlayed) && !dueAfter(null),
  reading: stored,
  resume: () => (current = dueAfter(null)),
  canResume: () => Boolean(dueAfter(null)),
  showResults: () => show(null),
  showingResults: () => !current,
  printout: () => packingPrintout(atTable().map(roundsOf), everyone.every(allChecked)),
});
