// A result belongs to those who played for it. When others take their seats, the game is put away and a new one begins.

import { control, get, keptValue, make, shownIf, upTo } from "./dom.js";
import { earlierGames, switchGame, unshelve } from "./shelf.js";
import { button, currentValues, onChange, replaceGame } from "./store.js";

/** @typedef {import("./frame.js").Game} Game */

/** Whose result the seat's is. @param {number} player */
function playedAs(player) {
  return control(`p${player}_played_as`);
}

/** A name that is only longer or shorter is still being typed, or has got its surname. @param {number} player */
function isSomeoneElse(player) {
  const [was, now] = [playedAs(player).value, get(`p${player}_name`)].map(foldedName);
  return !was.startsWith(now) && !now.startsWith(was);
}

/** @param {number[]} players @param {string} field */
function namesIn(players, field) {
  return Object.fromEntries(players.map((player) => [`p${player}_name`, control(`p${player}_${field}`).value]));
}

/** The notice that new players have a new game, with the way back if a name was only corrected. @param {Game} game */
export function lineupNotice(game) {
  const players = upTo(game.seats.count);
  /** The game that the last change of players put away. @type {import("./shelf.js").Shelved | null} */
  let left = null;

  /** @param {number} player */
  const own = (player) => {
    const name = get(`p${player}_name`);
    if (playedAs(player).value && playedAs(player).value !== name) control("renamed").value = "1";
    playedAs(player).value = name;
  };
  onChange(() => {
    if (game.decided() && players.some(isSomeoneElse)) {
      const played = players.filter((player) => playedAs(player).value);
      switchGame(namesIn(players, "name"), { ...currentValues(), ...namesIn(played, "played_as") });
      left = earlierGames()[0];
      game.seats.open = true;
      game.resume();
    }
    if (!game.started()) return;
    left = null;
    for (const player of players) {
      const typing = document.activeElement === control(`p${player}_name`);
      const name = get(`p${player}_name`);
      if (name && !typing) own(player);
    }
  });

  const keepScores = () => {
    if (!left) return;
    replaceGame({ ...unshelve(left), ...namesIn(players, "name") });
    players.forEach(own);
    game.resume();
  };
  const notice = make(
    "div",
    { id: "new-players", class: "notice", role: "status" },
    make("p", {}, say("screen.new-players")),
    button({ id: "keep-scores" }, keepScores, say("screen.keep-scores")),
    keptValue("renamed"),
    ...players.map((player) => keptValue(`p${player}_played_as`)),
  );
  return shownIf(notice, () => left && earlierGames().some((each) => left && each.time === left.time));
}
