// "Who is playing?": a seat for each player, and the class's names to tap.

import { builtFrom, control, get, labelled, make, shownIf, textInput, upTo } from "./dom.js";
import { earlierGames } from "./shelf.js";
import { onStageIf } from "./stage.js";
import { button } from "./store.js";

/** With more names than this, a list under each name box takes the place of the buttons. */
const MOST_NAME_BUTTONS = 60;
const SEAT_FIELD = /^p\d+_(name|board|confirmed|paper\w*)$/; // p1_name

/**
 * @typedef {object} Seating
 * @property {number} count
 * @property {(player: number) => boolean} hasPlayed
 * @property {(player: number) => import("./dom.js").Child[]} [extras] What a seat has besides a name.
 * @property {import("./dom.js").Child[]} [after]
 */

/**
 * @typedef {object} Seats
 * @property {HTMLElement} element
 * @property {number} count
 * @property {boolean} open
 */

/** Another child has another board. @param {number} player @param {string} name */
function seat(player, name) {
  control(`p${player}_name`).value = name;
  const board = document.getElementById(`p${player}_board`);
  if (board instanceof HTMLInputElement && !name) board.value = "";
}

/** @param {number} count @param {string} name */
function seatOf(count, name) {
  return upTo(count).find((player) => get(`p${player}_name`) === name);
}

/** A tap seats a pupil, and a second tap frees the seat unless they have played. @param {Seating} seating */
function nameButtons({ count, hasPlayed }) {
  const freeSeat = () => upTo(count).find((player) => !get(`p${player}_name`));
  /** @param {string} name */
  const toggle = (name) => {
    const own = seatOf(count, name);
    const free = freeSeat();
    if (own && !hasPlayed(own)) seat(own, "");
    else if (!own && free) seat(free, name);
  };
  const facts = () => ({
    full: !freeSeat(),
    seated: SCREEN.pupils.map((name) => Boolean(seatOf(count, name))),
  });
  const group = make("div", {
    id: "class",
    class: "names",
    role: "group",
    "aria-label": say("screen.tap-name"),
  });
  return builtFrom(group, facts, ({ full, seated }) =>
    SCREEN.pupils.map((name, index) => {
      const element = button({ "aria-pressed": seated[index], dir: "auto" }, () => toggle(name), name);
      element.disabled = full && !seated[index];
      return element;
    }),
  );
}

/** The seats of the latest game that had names. */
function lastSeats() {
  const named = earlierGames().find(({ values }) => values.p1_name);
  return named ? Object.entries(named.values).filter(([id]) => SEAT_FIELD.test(id)) : [];
}

/** @param {Seating} seating */
function samePlayers({ count, hasPlayed }) {
  const again = () => lastSeats().forEach(([id, value]) => (control(id).value = value));
  const empty = () => upTo(count).every((player) => !get(`p${player}_name`) && !hasPlayed(player));
  const wanted = () => empty() && lastSeats().length;
  return shownIf(button({ id: "same-players" }, again, say("screen.same-players")), wanted);
}

/** @param {Seating} seating @returns {Seats} */
export function seatsPanel(seating) {
  const many = SCREEN.pupils.length > MOST_NAME_BUTTONS;
  const tappable = SCREEN.pupils.length > 0 && !many;
  const seats = upTo(seating.count).map((player) => {
    const name = textInput(`p${player}_name`, { dir: "auto", ...(many && { list: "class" }) });
    const label = labelled(`${say("score.player")} ${player}`, name, "whole");
    const extras = seating.extras ? seating.extras(player) : [];
    return make("div", { class: "seat", "data-player": player }, label, ...extras);
  });
  const list =
    many && make("datalist", { id: "class" }, ...SCREEN.pupils.map((name) => new Option(name)));
  const panel = { element: make("div"), count: seating.count, open: true };
  const open = () => (panel.open = true);
  const start = () => {
    panel.open = false;
    window.scrollTo(0, 0);
  };
  const card = make(
    "section",
    { id: "players", class: "card" },
    make("h2", {}, say("screen.who-plays")),
    make("p", {}, say(tappable ? "screen.tap-name" : "screen.type-name")),
    tappable ? nameButtons(seating) : list || "",
    make("div", { class: "seats" }, ...seats),
    make(
      "div",
      { class: "actions" },
      ...(seating.after || []),
      samePlayers(seating),
      button({ id: "start", class: "main" }, start, say("screen.start")),
    ),
  );
  const change = button({ id: "change-players" }, open, say("screen.change-players"));
  panel.element.append(
    shownIf(change, () => !panel.open),
    onStageIf(card, () => panel.open, open),
  );
  return panel;
}
