// One game of a grid capture match: its fields, and what a tap on a button writes in them.

import { control, get, make } from "./dom.js";

export const PAIR = [1, 2];
const LAST_WORD = /[^\s,;.]*[\s,;.]*$/; // the 9x of "7 9x"

export class MatchGame {
  /** @param {number} number */
  constructor(number) {
    this.number = number;
    this.heading = make("h2", { tabindex: -1 }, `${say("score.game")} ${number}`);
    /** The verdict is kept from the players while they are typing. */
    this.typing = false;
  }

  /** @param {string} name @param {number} [player] */
  id(name, player) {
    return `${player ? `p${player}_` : ""}g${this.number}_${name}`;
  }

  /** The turn whose player has said that their block has no room. */
  noRoomFor() {
    return control(this.id("no_room_for"));
  }

  /** The turn whose throw waits for the player to say whether its block can cross the line. */
  askedFor() {
    return control(this.id("asked_for"));
  }

  askedSum() {
    return control(this.id("asked_sum"));
  }

  /** Whether the players have chosen anything in it, even if nobody has thrown yet. */
  begun() {
    return Boolean(this.verdict() || get(this.id("begun")) || this.saidNoRoom() || this.asking());
  }

  /** The sheet and the mode, if the fields give them. */
  settings() {
    return newGame(get, this.number);
  }

  /** Null until it has been started. */
  verdict() {
    return judgeGame(get, this.number);
  }

  /** The game as it stands, also before its first throw. Null if its fields do not make one. */
  state() {
    const game = this.verdict() || this.settings();
    return game.mode === undefined ? null : game;
  }

  /** The game, if it can take a throw. */
  running() {
    const game = this.state();
    return game && !game.ending && !game.faults.length ? game : null;
  }

  /** @param {number} player */
  throwsOf(player) {
    return readThrows(get(this.id("throws", player))) || [];
  }

  /** The player, 1 or 2, whose throw comes next. */
  inTurn() {
    const starter = Number(get(this.id("starter"))) || 1;
    const other = 3 - starter;
    return this.throwsOf(starter).length > this.throwsOf(other).length ? other : starter;
  }

  /** Differs from turn to turn, so that nothing said for one turn can hit another. */
  turnKey() {
    const settings = ["sheet", "mode", "starter"].map((name) => get(this.id(name)));
    return [...settings, ...PAIR.map((player) => get(this.id("throws", player)))].join("|");
  }

  /** @param {string} word */
  write(word) {
    const field = control(this.id("throws", this.inTurn()));
    field.value = `${field.value.trim()} ${word}`.trim();
    this.forgetTurn();
  }

  forgetTurn() {
    for (const field of [this.noRoomFor(), this.askedFor(), this.askedSum()]) field.value = "";
  }

  verdictText() {
    const verdict = this.verdict();
    return (verdict && verdict.text) || "";
  }

  isForTerritory() {
    const state = this.state();
    return Boolean(state && !state.race);
  }

  /** @param {number} player */
  cellsOf(player) {
    const state = this.state();
    return state ? state.cells[player - 1] : 0;
  }

  /** @param {number} sum */
  play(sum) {
    const game = this.running();
    if (!game) return;
    const player = this.inTurn() - 1;
    const free = game.free ? Number(game.free[player]) : NaN;
    const noRoom = sum > 0 && (this.saidNoRoom() || (!game.race && sum > free));
    // A winning block that has no room needs no question: it is the one that would have crossed.
    if (needsCrossing(game, player, sum) && !(noRoom && sum > free)) {
      this.askedFor().value = this.turnKey();
      this.askedSum().value = String(sum);
    } else {
      this.write(noRoom ? `${sum}x` : String(sum));
    }
  }

  saidNoRoom() {
    return this.noRoomFor().value === this.turnKey();
  }

  asking() {
    return this.askedFor().value === this.turnKey();
  }

  /** @param {boolean} canCross The player's answer. */
  answerCrossing(canCross) {
    const markWithRoom = this.saidNoRoom() ? "xx" : "";
    if (this.asking()) this.write(this.askedSum().value + (canCross ? markWithRoom : "x"));
  }

  /** "No room" is about the throw of the player in turn, never about one that has been written. */
  noRoom() {
    if (this.asking()) this.answerCrossing(false);
    else this.noRoomFor().value = this.saidNoRoom() ? "" : this.turnKey();
  }

  /** Takes back what was done last. */
  undo() {
    const waiting = this.saidNoRoom() || this.asking();
    this.forgetTurn();
    if (waiting) return;
    const fields = PAIR.map((player) => control(this.id("throws", player)));
    const marked = fields.find((field) => field.value.includes(DEADLOCK_MARK));
    const last = fields[2 - this.inTurn()];
    if (marked) marked.value = marked.value.split(DEADLOCK_MARK).join("").trim();
    else last.value = last.value.replace(LAST_WORD, "").trim();
  }
}

/**
 * Whether the throw is good only if a block can go over the centre line, which numbers cannot tell.
 * @param {Played} game
 * @param {number} player
 * @param {number} sum
 */
function needsCrossing(game, player, sum) {
  return Boolean(game.race) && raceCall(game, player, sum, true) !== raceCall(game, player, sum, false);
}
