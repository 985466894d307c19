// "Who is playing?": a seat for each player, and the class's names to tap.

import { builtFrom, control, get, labelled, make, shownIf, textInput, upTo } from "./dom.js";
import { onStageIf } from "./stage.js";
import { button, lastGame } from "./store.js";

/** With more names than this, a list under each name box takes the place of the buttons. */
const MOST_NAME_BUTTONS = 60;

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
 * @property {boolean} open
 */

/** The field that tells namesakes apart. Grid capture has none. @param {number} player */
function boardField(player) {
  return /** @type {HTMLInputElement | null} */ (document.getElementById(`p${player}_board`));
}

/** @param {number} player @param {string} name @param {string} board */
function seat(player, name, board) {
  control(`p${player}_name`).value = name;
  const field = boardField(player);
  if (field) field.value = board;
}

/** @param {number} count @param {ClassMember} pupil */
function seatOf(count, pupil) {
  return upTo(count).find((player) => get(`p${player}_name`) === pupil.name);
}

/** A tap seats a pupil, and a second tap frees the seat unless they have played. @param {Seating} seating */
function nameButtons({ count, hasPlayed }) {
  const freeSeat = () => upTo(count).find((player) => !get(`p${player}_name`));
  /** @param {ClassMember} pupil */
  const toggle = (pupil) => {
    const own = seatOf(count, pupil);
    const free = freeSeat();
    if (own && !hasPlayed(own)) seat(own, "", "");
    // A seat that has rounds keeps the board that they were played on.
    else if (!own && free)
      seat(free, pupil.name, hasPlayed(free) ? (boardField(free)?.value ?? "") : pupil.id);
  };
  const facts = () => ({
    full: !freeSeat(),
    seated: SCREEN.pupils.map((pupil) => Boolean(seatOf(count, pupil))),
  });
  const group = make("div", {
    id: "class",
    class: "names",
    role: "group",
    "aria-label": say("screen.tap-name"),
  });
  return builtFrom(group, facts, ({ full, seated }) =>
    SCREEN.pupils.map((pupil, index) => {
      const id = pupil.id && make("small", {}, ` ${pupil.id}`);
      const element = button(
        { "aria-pressed": seated[index], dir: "auto" },
        () => toggle(pupil),
        pupil.name,
        id,
      );
      element.disabled = full && !seated[index];
      return element;
    }),
  );
}

/** @param {Seating} seating */
function samePlayers({ count }) {
  const again = () => {
    const last = lastGame() ?? {};
    for (const player of upTo(count))
      seat(player, last[`p${player}_name`] ?? "", last[`p${player}_board`] ?? "");
  };
  const wanted = () => lastGame()?.p1_name && upTo(count).every((player) => !get(`p${player}_name`));
  return shownIf(button({ id: "same-players" }, again, say("screen.same-players")), wanted);
}

/** @param {Seating} seating @returns {Seats} */
export function seatsPanel(seating) {
  const many = SCREEN.pupils.length > MOST_NAME_BUTTONS;
  const tappable = SCREEN.pupils.length > 0 && !many;
  const seats = upTo(seating.count).map((player) => {
    const name = textInput(`p${player}_name`, { dir: "auto", ...(many && { list: "class" }) });
    const label = labelled(`${say("score.player")} ${player}`, name, "whole");
    return make("div", { class: "seat", "data-player": player }, label, ...(seating.extras?.(player) ?? []));
  });
  const list =
    many && make("datalist", { id: "class" }, ...SCREEN.pupils.map(({ name }) => new Option(name)));
  const panel = { element: make("div"), open: true };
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
      ...(seating.after ?? []),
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
