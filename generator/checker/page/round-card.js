// A round on the screen: the child answers step by step, and only then is it checked.

import { bestPacking, betterFigure } from "./best.js";
import {
  builtFrom,
  byId,
  control,
  get,
  keptValue,
  labelled,
  make,
  numberInput,
  onPaint,
  shownIf,
  textInput,
  withText,
  workedOut,
} from "./dom.js";
import { boardFigure, layersPicture, lengthsOf, rodPicture } from "./pictures.js";
import { NO_RODS } from "./round.js";
import { keptAside } from "./stage.js";
import { act, button } from "./store.js";

/** @typedef {import("./round.js").Round} Round */

const LEADING_MINUS = /^[-\u2212\u2013] ?/; // -8

/** @param {string} style @param {string} question @param {import("./dom.js").Child[]} children */
function step(style, question, ...children) {
  return make(
    "div",
    { class: `step ${style}`, role: "group", "aria-label": question },
    make("h3", {}, question),
    ...children,
  );
}

/**
 * A box with its name for screen readers only.
 * @param {Round} round
 * @param {string} name
 * @param {HTMLInputElement} box
 */
function answerBox(round, name, box) {
  round.mendable(box, name);
  return labelled(DATA.names[name], box, "unseen-label");
}

/** The different numbers on a rod's die, in order. @param {number} rod */
function facesOf(rod) {
  return [...new Set(DATA.dice[rod])].sort((a, b) => a - b);
}

/** @param {Round} round @param {number} rod */
function dieRow(round, rod) {
  const name = RODS[rod];
  const faces = facesOf(rod);
  // The keyboard goes from box to box, so Tab skips the faces.
  const buttons = builtFrom(
    make("div", { class: "faces" }),
    round.whileShown(() => round.text(name)),
    (typed) =>
      faces.map((face) => {
        const attributes = { tabindex: -1, "aria-pressed": typed === String(face) };
        return button(attributes, () => round.answer(name, face), String(face));
      }),
  );
  const box = numberInput(round.id(name));
  round.mendable(box, name);
  const label = make("label", { for: box.id }, rodPicture(rod + 1), SCREEN.labels[rod]);
  const row = make(
    "div",
    { class: "die", role: "group", "aria-label": DATA.names[name] },
    label,
    buttons,
    box,
  );
  row.style.setProperty("--rod", SCREEN.rods[rod]);
  row.hidden = !mostRods(rod);
  return row;
}

/** @param {Round} round */
function figureStep(round) {
  if (!DATA.boards.length) {
    return step(
      "figure-step",
      say("screen.ask-area"),
      answerBox(round, "figure", numberInput(round.id("figure"))),
    );
  }
  const facts = round.whileShown(() => ({
    number: round.board().number,
    picked: round.text("figure").toUpperCase(),
    used: figuresBefore(get, round.player, round.turn),
  }));
  const figures = builtFrom(make("div", { class: "choices" }), facts, ({ number, picked, used }) =>
    (number ? DATA.boards[number - 1] : []).map((_, index) => {
      const letter = LETTERS[index];
      const spent = used.includes(letter);
      const picture = boardFigure(Number(number), index);
      const caption = make("span", {}, make("strong", {}, letter), spent && ` ${say("screen.used")}`);
      const attributes = { "aria-pressed": picked === letter, class: spent ? "used" : "" };
      return button(attributes, () => round.answer("figure", letter), picture, caption);
    }),
  );
  const box = answerBox(round, "figure", textInput(round.id("figure"), { class: "box letter" }));
  return step("figure-step", say("screen.ask-figure"), box, figures);
}

/** @param {Round} round */
function layersStep(round) {
  const buttons = builtFrom(
    make("div", { class: "layers" }),
    round.whileShown(() => round.text("layers")),
    (typed) =>
      DATA.layers.map((layers) => {
        const attributes = { "aria-pressed": typed === String(layers) };
        const caption = say("screen.layers", { n: layers });
        return button(attributes, () => round.answer("layers", layers), layersPicture(layers), caption);
      }),
  );
  const box = answerBox(round, "layers", numberInput(round.id("layers")));
  const element = step("layers-step", say("screen.ask-layers"), box, buttons);
  element.hidden = DATA.layers.length === 1;
  return element;
}

/** Two trays. A tap moves a rod from one to the other. @param {Round} round */
function spareStep(round) {
  /** @param {string} name @param {number[]} counts @param {number} change */
  const tray = (name, counts, change) => {
    const rods = lengthsOf(counts).map((length) => {
      const move = () =>
        round.setSpares(round.spares().map((count, rod) => (rod + 1 === length ? count + change : count)));
      return button({ "aria-label": DATA.names[RODS[length - 1]] }, move, rodPicture(length));
    });
    const title = say(`screen.${name}`);
    return make(
      "div",
      { class: `tray ${name}`, role: "group", "aria-label": title },
      make("h4", {}, title),
      ...rods,
    );
  };
  const facts = round.whileShown(() => ({
    roll: round.roll(),
    spare: round.spares(),
    left: round.text("left"),
  }));
  const trays = builtFrom(make("div", { class: "trays", "data-rapid": "" }), facts, ({ roll, spare, left }) => [
    tray(
      "in-figure",
      roll.map((count, rod) => count - spare[rod]),
      1,
    ),
    tray("left-over", spare, -1),
    // A stored volume that no rods make has no rod to tap back.
    Boolean(left) && !volumeOf(spare) && button({}, () => round.setSpares(NO_RODS), say("screen.none-left")),
  ]);
  const volume = keptAside(labelled(DATA.names.left, numberInput(round.id("left"))));
  return step(
    "spare-step",
    say("screen.ask-left"),
    round.mendable(trays, "left"),
    volume,
    keptValue(round.id("spare")),
  );
}

/** Scrolls to it once it has been painted. @param {Round} round */
function showOutcome(round) {
  requestAnimationFrame(() => round.shown() && byId(round.id("outcome")).scrollIntoView({ block: "nearest" }));
}

/** @param {Round} round */
function claimStep(round) {
  const box = numberInput(round.id("claim"));
  const hint = make("p", { class: "hint", role: "status" });
  const check = () => {
    // A round that cannot be scored is told of at once. Points are told only after the child's own answer.
    const verdict = round.verdict();
    const needsClaim = !round.text("claim").replace(LEADING_MINUS, "") && Boolean(verdict && verdict.points !== null);
    const waits = needsClaim || !verdict;
    hint.textContent = waits ? say(needsClaim ? "screen.claim-first" : "screen.roll-first") : "";
    if (needsClaim) box.focus();
    if (waits) return;
    round.check();
    showOutcome(round);
  };
  box.addEventListener("keydown", (event) => event.key === "Enter" && act(check));
  box.addEventListener("input", () => (hint.textContent = ""));
  // A tablet's number pad has no minus sign.
  const flip = () => {
    const claim = round.text("claim");
    round.answer("claim", LEADING_MINUS.test(claim) ? claim.replace(LEADING_MINUS, "") : `\u2212${claim}`);
    box.focus();
  };
  const minus =
    SCREEN.minusPoints && button({ class: "minus", "aria-label": say("screen.minus") }, flip, "+/\u2212");
  const checkButton = button({ id: round.id("check"), class: "main" }, check, say("screen.check"));
  onPaint(() => checkButton.classList.toggle("main", !round.finished()));
  const row = make("div", { class: "claim" }, minus, answerBox(round, "claim", box), checkButton);
  const rule = make(
    "details",
    { class: "rule" },
    make("summary", {}, say("screen.how-to-count")),
    SCREEN.rule,
  );
  return step("claim-step", say("screen.ask-points"), row, rule, hint, keptValue(round.id("unchecked")));
}

/** What the numbers in the working stand for. @param {Verdict} verdict */
function workingFacts({ round, working }) {
  if (!round || !working) return [];
  const empty = round.area * round.layers - round.placed;
  const emptyCounts = !round.left || DATA.scores[round.layers].partial[round.left].length > 1;
  const facts = [
    round.left > 0 && say("screen.left-length", { n: round.left }),
    empty > 0 && emptyCounts && say("screen.empty-squares", { n: empty }),
    !round.left && !empty && say("screen.perfect", { n: round.area }),
  ];
  return facts.filter(Boolean);
}

/** What the check found. @param {Round} round @param {HTMLElement} next */
function outcome(round, next) {
  const facts = round.whileShown(() => {
    const verdict = round.checked();
    if (!verdict) return null;
    const { points, remarks } = verdict;
    // The working is of the rods as they lie, which is not what a round with a held rod gets.
    const withheld = verdict.problems.includes("withheld");
    return {
      points,
      working: withheld ? "" : verdict.working,
      why: withheld ? [] : workingFacts(verdict),
      remarks,
      tip: betterFigure(round.player, round.turn, verdict),
    };
  });
  const said = builtFrom(make("div", { class: "said" }), facts, ({ points, working, why, remarks, tip }) => [
    points !== null && make("p", { class: "score" }, say("screen.points", { n: points })),
    ...remarks.map((remark) => make("p", { class: "remark" }, remark)),
    ...why.map((fact) => make("p", {}, fact)),
    working && make("p", { class: "sum" }, working),
    tip && make("p", { class: "tip" }, tip),
  ]);
  const fields = make("div", { hidden: "" }, workedOut(round.id("points")), workedOut(round.id("verdict")));
  const best = bestPacking(round);
  best.toggle.addEventListener("click", () => showOutcome(round));
  const box = make("div", { role: "status" }, said, fields);
  onPaint(() => {
    const verdict = round.checked();
    const fine = verdict && round.finished() && !verdict.problems.length;
    box.className = verdict ? `result ${fine ? "fine" : "wrong"}` : "";
  });
  const actions = make(
    "div",
    { class: "actions" },
    best.toggle,
    shownIf(next, () => round.finished()),
  );
  return make("div", { id: round.id("outcome"), class: "outcome" }, box, best.picture, actions);
}

/**
 * @param {Round} round
 * @param {HTMLElement} paper The question about the player's board.
 * @param {HTMLElement} next The button that leads on from it.
 */
export function roundCard(round, paper, next) {
  const board = withText(make("span", { class: "board-taken" }), () => round.board().text || "");
  const header = make(
    "header",
    {},
    withText(round.heading, () => say("screen.turn", { name: playerName(get, round.player) })),
    board,
    make("p", {}, say("screen.round-of", { round: round.turn, rounds: DATA.rounds })),
  );
  onPaint(() => board.classList.toggle("doubt", Boolean(round.board().doubt)));
  const dice = step("dice-step", say("screen.ask-roll"), ...RODS.map((_, rod) => dieRow(round, rod)));
  dice.style.setProperty("--faces", String(Math.max(...RODS.map((_, rod) => facesOf(rod).length))));
  const questions = [dice, figureStep(round), layersStep(round), spareStep(round)];
  const steps = make("fieldset", { class: "steps" }, ...questions);
  const attributes = { id: round.id("card"), class: "card round", "data-player": round.player };
  const card = make("section", attributes, header, paper, steps, claimStep(round), outcome(round, next));
  card.addEventListener("input", ({ target }) => {
    const name = ROUND_FIELDS.find((each) => target === control(round.id(each)));
    if (name) round.edited(name);
  });
  return card;
}
