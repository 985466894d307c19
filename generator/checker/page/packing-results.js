// The packing game's results, for the teacher: as a record and as a printed page.

import { get, upTo } from "./dom.js";
import { inBraces, quoted } from "./saving.js";

/** @typedef {import("./round.js").Round} Round */

/** With more rounds than this in all, one page holds only their points. */
const MOST_DETAILED_ROUNDS = 20;
/** The page then has room for about this many more lines of remarks, each of about this many letters. */
const SPARE_LINES = 6;
const REMARK_LINE = 36;
const LONGEST_ANSWER = 4;

/** The points of the rounds that have been checked. @param {Round[]} rounds */
export function checkedTotal(rounds) {
  return rounds.reduce((total, round) => total + (round.points() || 0), 0);
}

/** @param {number} player */
function boardLines(player) {
  const taken = boardOf(get, player);
  if (!taken) return [];
  const id = DATA.register.unnumbered[taken.number];
  const name = get(`p${player}_name`);
  const printed = {
    number: taken.number,
    id: id ? quoted(id) : null,
    name: id && boardsNamed(name).includes(taken.number) ? quoted(name) : null,
    doubt: taken.doubt ? quoted(taken.text) : null,
  };
  const figures = DATA.boards[taken.number - 1].map(
    (shape, index) => `      - ${quoted(shape)} # ${LETTERS[index]}`,
  );
  return [`    printed: ${inBraces(printed)}`, "    board:", ...figures];
}

/** A round that is half filled still uses up its figure. @param {Round} round */
function unfinishedLine(round) {
  const taken = boardOf(get, round.player);
  const letters = [...LETTERS.slice(0, taken ? DATA.boards[taken.number - 1].length : 0)];
  const letter = round.text("figure").toUpperCase();
  const figure = letters.includes(letter) ? quoted(letter) : null;
  return `      - ${inBraces({ round: round.turn, unfinished: true, figure })}`;
}

/** @param {Round} round */
function roundLines(round) {
  const verdict = round.verdict();
  if (!verdict) return [];
  const played = verdict.round;
  if (!played || played.roll.some((count) => count > SCREEN.mostRods)) return [unfinishedLine(round)];
  const values = {
    round: round.turn,
    roll: played.roll.join(" "),
    [played.shape ? "figure" : "area"]: played.shape ? quoted(played.name) : played.area,
    layers: played.layers,
    left: played.left,
    claim: played.claim,
    checked: round.checked() ? null : false,
  };
  return [`      - ${inBraces(values)}`];
}

/** @param {Round[][]} players Each one's rounds. */
export function packingRecord(players) {
  if (!players.flat().some((round) => roundLines(round).length)) return null;
  const names = players.map(([first]) => playerName(get, first.player));
  const lines = players.flatMap((rounds, index) => {
    const played = rounds.flatMap(roundLines);
    const head = [`  - name: ${quoted(names[index])}`, ...boardLines(rounds[0].player)];
    return [...head, played.length ? "    rounds:" : "    rounds: []", ...played];
  });
  return { lines: [...SCREEN.rules, "players:", ...lines], names };
}

/** @param {Round} round */
export function pointsText(round) {
  const points = round.points();
  return points === null ? "" : signed(points);
}

/** @param {Round} round */
function remarkOf(round) {
  const verdict = round.checked();
  return (verdict && verdict.remarks[0]) || "";
}

/** @param {Round[]} rounds @param {boolean} withRemarks @returns {import("./frame.js").Table} */
function detailedTable(rounds, withRemarks) {
  const { player } = rounds[0];
  const asked = ["figure", ...(DATA.layers.length > 1 ? ["layers"] : []), "left", "claim"];
  const heads = [say("score.round"), say("screen.roll"), ...asked.map((name) => DATA.names[name])];
  const rows = rounds.map((round) => {
    const verdict = round.verdict();
    const roll = verdict && verdict.round ? verdict.round.roll.join("\u00a0") : "";
    const answers = asked.map((name) => round.text(name).toUpperCase().slice(0, LONGEST_ANSWER));
    return [String(round.turn), roll, ...answers, pointsText(round), remarkOf(round)];
  });
  const all = [[...heads, say("score.points"), say("form.verdict")], ...rows];
  const total = `${say("score.total")} ${signed(checkedTotal(rounds))}`;
  const about = [playerName(get, player), rounds[0].board().text, total];
  return {
    caption: about.filter(Boolean).join(" \u00b7 "),
    rows: withRemarks ? all : all.map((row) => row.slice(0, -1)),
  };
}

/** @param {Round[][]} players @returns {import("./frame.js").Table} */
function pointsTable(players) {
  const heads = [say("score.round"), ...players.map(([first]) => playerName(get, first.player))];
  const rows = upTo(DATA.rounds).map((turn) => [
    String(turn),
    ...players.map((rounds) => pointsText(rounds[turn - 1])),
  ]);
  const totals = [say("score.total"), ...players.map((rounds) => signed(checkedTotal(rounds)))];
  return { caption: "", rows: [heads, ...rows, totals] };
}

/** @param {Round[][]} players @param {boolean} allChecked */
export function packingPrintout(players, allChecked) {
  const detailed = players.length * (DATA.rounds + 1) <= MOST_DETAILED_ROUNDS;
  const extraLines = players.flat().map((round) => Math.floor(remarkOf(round).length / REMARK_LINE));
  const withRemarks = extraLines.reduce((sum, lines) => sum + lines, 0) <= SPARE_LINES;
  return {
    winner: allChecked ? fieldText(get, "winner") : "",
    tables: detailed ? players.map((rounds) => detailedTable(rounds, withRemarks)) : [pointsTable(players)],
  };
}
