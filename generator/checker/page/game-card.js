// A game of grid capture on the screen: a button for each sum, which goes to the player whose turn it is.

import {
  builtFrom,
  byId,
  choice,
  control,
  get,
  keptValue,
  labelled,
  make,
  markWrong,
  numberInput,
  onPaint,
  shownIf,
  withText,
  workedOut,
} from "./dom.js";
import { PAIR } from "./match.js";
import { keptAside } from "./stage.js";
import { button } from "./store.js";

/** @typedef {import("./match.js").MatchGame} MatchGame */

/** Why the last throw was not drawn, in words for the one who threw it. @param {Played} game */
function missText(game) {
  const { last, ending } = game;
  if (!last || game.faults.length || DATA.drawing.includes(last.call)) return "";
  const why = say(
    `screen.miss-${last.call}`,
    turnFacts(
      game,
      PAIR.map((player) => playerName(get, player)),
    ),
  );
  return ending ? why : `${why} ${say("screen.turn-lost")}`;
}

/** @param {MatchGame} game @param {string} name */
function playerChoice(game, name) {
  /** @param {number} player @returns {[string, () => string]} */
  const named = (player) => [String(player), () => playerName(get, player)];
  // Player 1 starts unless the field says otherwise, and nobody has crossed unless it says who.
  /** @type {[string, () => string][]} */
  const first = name === "starter" ? [["", named(1)[1]]] : [["", () => say("screen.nobody")], named(1)];
  return labelled(DATA.names[name], choice(game.id(name), [...first, named(2)]));
}

/** @param {MatchGame} game */
function settings(game) {
  const printed = () => {
    const setup = DATA.sheets[Number(get(game.id("sheet")) || 1) - 1];
    return setup && SCREEN.modes[setup.mode];
  };
  /** @type {[string, () => string][]} */
  const modes = Object.entries(SCREEN.modes).map(([mode, name]) => [SCREEN.codes[mode], () => name]);
  const mode = choice(game.id("mode"), [["", () => printed() || say("screen.pick")], ...modes]);
  const sheet = numberInput(game.id("sheet"));
  sheet.placeholder = "1";
  onPaint(() => {
    const { fields } = game.verdict() || game.settings();
    markWrong(sheet, fields.includes("sheet"));
    markWrong(mode, fields.includes("mode") && Boolean(game.verdict()));
  });
  return make(
    "div",
    { class: "settings" },
    keptAside(labelled(DATA.names.sheet, sheet, "narrow"), () => DATA.sheets.length > 1 || sheet.value),
    labelled(DATA.names.mode, mode, "wide"),
    playerChoice(game, "starter"),
  );
}

/** @param {MatchGame} game */
function modeRule(game) {
  return withText(make("p", { class: "aside" }), () => {
    const { sheet, mode } = game.settings();
    return sheet && mode ? SCREEN.modeRules[DATA.sheets.indexOf(sheet)][mode] : "";
  });
}

/** What the player in turn is asked. @param {MatchGame} game */
function prompt(game) {
  const name = playerName(get, game.inTurn());
  if (game.settings().fields.includes("mode")) return say("screen.pick-mode");
  if (!game.running()) return "";
  if (game.asking()) return say("screen.ask-crossing", { name, n: Number(game.askedSum().value) });
  return say(game.saidNoRoom() ? "screen.ask-no-room" : "screen.throws-next", { name });
}

/** Only blocks that had no room can leave free cells in pieces that no throw fills. @param {MatchGame} game */
function mayBeDeadlocked(game) {
  const now = game.running();
  if (!now || !now.race) return false;
  const passed = now.last && !DATA.drawing.includes(now.last.call);
  return passed && PAIR.some((player) => game.throwsOf(player).some(({ fitted }) => !fitted));
}

/** @param {MatchGame} game */
function throwButtons(game) {
  const asking = () => game.asking();
  const facts = () => {
    const now = game.state();
    return { sums: now ? now.sums : DATA.sums[0] };
  };
  const sums = builtFrom(
    make("div", { class: "sums", role: "group", "aria-label": DATA.names.throws }),
    facts,
    (now) => now.sums.map((sum) => button({}, () => game.play(sum), String(sum))),
  );
  const noRoom = button({}, () => game.noRoom(), say("screen.no-room"));
  const fits = button({ class: "main" }, () => game.answerCrossing(true), say("screen.it-fits"));
  const stuck = button({}, () => game.write(DEADLOCK_MARK), say("screen.deadlock"));
  const undo = button({}, () => game.undo(), say("screen.undo"));
  const question = withText(make("p", { class: "prompt", role: "status", dir: "auto" }), () => prompt(game));
  const actions = make(
    "div",
    { class: "actions" },
    shownIf(fits, asking),
    noRoom,
    shownIf(stuck, () => mayBeDeadlocked(game)),
    undo,
  );
  // On a phone, the end of the game may be told below the edge of the screen.
  sums.addEventListener("click", () => {
    if (!game.running()) byId(game.id("verdict")).scrollIntoView({ block: "nearest" });
  });
  const hint = shownIf(make("p", { class: "aside" }, say("screen.no-room-hint")), () => game.running());
  const box = make("div", { id: game.id("buttons"), class: "turn" }, question, sums, actions, hint);
  onPaint(() => {
    const running = Boolean(game.running());
    for (const each of sums.querySelectorAll("button")) each.disabled = !running || asking();
    noRoom.disabled = !running;
    noRoom.setAttribute("aria-pressed", String(game.saidNoRoom() && !asking()));
    undo.disabled = !game.verdict() && !asking() && !game.saidNoRoom();
    box.dataset.player = running ? String(game.inTurn()) : "";
  });
  return box;
}

/**
 * A player's cells, and their throws in a box that grows to show them all.
 * @param {MatchGame} game
 * @param {number} player
 */
function playerPanel(game, player) {
  const throws = make("textarea", { id: game.id("throws", player), rows: 1, "data-typed": "" });
  // The box is as tall as this unseen copy of its text.
  const twin = withText(make("span", { "aria-hidden": true }), () => `${throws.value} `);
  const cells = numberInput(game.id("cells", player));
  const bar = make("div", { class: "bar", "aria-hidden": true });
  const taken = withText(make("strong"), () => say("screen.squares", { n: game.cellsOf(player) }));
  const free = workedOut(game.id("free", player));
  const panel = make(
    "div",
    { class: "side", "data-player": player },
    withText(make("h3", { dir: "auto" }), () => playerName(get, player)),
    make(
      "p",
      {},
      taken,
      shownIf(labelled(SCREEN.free, free, "inline"), () => free.textContent),
    ),
    bar,
    make("label", { for: throws.id, class: "labelled" }, make("span", {}, DATA.names.throws)),
    make("div", { class: "growing" }, throws, twin),
    shownIf(labelled(say("screen.counted"), cells, "inline"), () => game.isForTerritory()),
  );
  onPaint(() => {
    const now = game.state();
    const faults = game.typing || !now ? [] : now.faults.filter((fault) => fault.player === player - 1);
    const unreadable = !game.typing && !readThrows(throws.value);
    markWrong(
      cells,
      faults.some(({ name }) => name === "wrong-cells"),
    );
    markWrong(throws, unreadable || faults.some(({ name }) => name !== "wrong-cells"));
    const room = now ? (now.race ? now.size : 2 * now.size) : 1;
    bar.style.setProperty("--share", String(Math.min(1, game.cellsOf(player) / room)));
    panel.classList.toggle("in-turn", Boolean(game.running()) && game.inTurn() === player);
  });
  return panel;
}

/** @param {MatchGame} game */
function verdictBox(game) {
  const miss = withText(make("p"), () => {
    const now = game.state();
    return now ? missText(now) : "";
  });
  const verdict = workedOut(game.id("verdict"), "remark");
  const box = make("div", { role: "status" }, miss, verdict);
  onPaint(() => {
    const now = game.verdict();
    const settled = Boolean(now && !game.running());
    verdict.hidden = !settled;
    box.hidden = game.typing || !(settled || miss.textContent);
    box.className = "result";
    if (settled) box.classList.add(endingOf(now) ? "fine" : "wrong");
  });
  return box;
}

/**
 * @param {MatchGame} game
 * @param {HTMLElement[]} onward The buttons that lead on once it has ended.
 */
export function gameCard(game, onward) {
  const crossed = playerChoice(game, "crossed");
  const level = () => {
    const ending = endingOf(game.verdict());
    return ending && ending.why === "tie";
  };
  const card = make(
    "section",
    { id: game.id("card"), class: "card" },
    make("header", {}, game.heading),
    settings(game),
    modeRule(game),
    throwButtons(game),
    verdictBox(game),
    shownIf(make("p", { class: "notice" }, say("screen.ask-crossed")), level),
    shownIf(make("div", { class: "actions" }, ...onward), () => endingOf(game.verdict())),
    make("div", { class: "sides" }, ...PAIR.map((player) => playerPanel(game, player))),
    shownIf(crossed, () => game.isForTerritory()),
    ...["begun", "no_room_for", "asked_for", "asked_sum"].map((name) => keptValue(game.id(name))),
  );
  card.addEventListener("input", ({ target }) => {
    game.typing = !(target instanceof HTMLSelectElement);
    control(game.id("begun")).value = "1";
  });
  return card;
}
