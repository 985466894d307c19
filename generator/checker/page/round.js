// One player's round of the packing game: its fields, and whether the child has had it checked.

import { control, get, make, markWrong, onPaint } from "./dom.js";

export const NO_RODS = [0, 0, 0, 0, 0];

export class Round {
  /**
   * @param {number} player
   * @param {number} turn
   * @param {(round: Round) => boolean} isShown
   */
  constructor(player, turn, isShown) {
    this.player = player;
    this.turn = turn;
    this.shown = () => isShown(this);
    this.heading = make("h2", { tabindex: -1, dir: "auto" });
  }

  /** @param {string} name */
  id(name) {
    return `p${this.player}_r${this.turn}_${name}`;
  }

  /** @param {string} name */
  text(name) {
    return get(this.id(name));
  }

  /** Changes an answer, which then has to be checked again. @param {string} name @param {string | number} value */
  answer(name, value) {
    control(this.id(name)).value = String(value);
    this.edited(name);
  }

  /** @param {string} name */
  edited(name) {
    control(this.id("unchecked")).value = "1";
    if (RODS.includes(name)) this.dropMissingSpares();
  }

  /** Lets the players see the verdict. */
  check() {
    control(this.id("unchecked")).value = "";
  }

  verdict() {
    return judgeRound(get, this.player, this.turn);
  }

  /** The verdict, once the players may see it. A round from a released page has no mark, and is seen at once. */
  checked() {
    return this.text("unchecked") ? null : this.verdict();
  }

  /** Null until the round has been checked and scored. */
  points() {
    const verdict = this.checked();
    return verdict ? verdict.points : null;
  }

  /** @returns {Partial<NonNullable<ReturnType<typeof boardOf>>>} Empty if the lesson has no boards. */
  board() {
    return boardOf(get, this.player) || {};
  }

  finished() {
    return this.points() !== null;
  }

  /** The counts typed so far. One that no die can give counts as none. */
  roll() {
    return RODS.map((name, rod) => wholeNumber(this.text(name), 0, mostRods(rod)) || 0);
  }

  /** The rods that were picked as left over, as counts. */
  pickedSpares() {
    const counts = this.text("spare").split(" ");
    return NO_RODS.map((_, rod) => Number(counts[rod]) || 0);
  }

  /** The rods left over. Where only their volume is known, any that have it will do. */
  spares() {
    const left = wholeNumber(this.text("left"), 0, DATA.mostTyped) || 0;
    const picked = this.pickedSpares();
    return volumeOf(picked) === left ? picked : (rodsMaking(this.roll(), left) || NO_RODS);
  }

  /** @param {number[]} counts */
  setSpares(counts) {
    control(this.id("spare")).value = counts.join(" ");
    this.answer("left", volumeOf(counts) || "");
  }

  /** A rod that is no longer in the roll cannot be left over. */
  dropMissingSpares() {
    const picked = this.pickedSpares();
    const roll = this.roll();
    const remaining = picked.map((count, rod) => Math.min(count, roll[rod]));
    if (volumeOf(remaining) < volumeOf(picked)) this.setSpares(remaining);
  }

  /** What to build from, or null while the round is out of sight. @template T @param {() => T} facts */
  whileShown(facts) {
    return () => (this.shown() ? facts() : null);
  }

  /**
   * Marks the element while the check says that this field needs mending.
   * @param {HTMLElement} element
   * @param {string} name
   */
  mendable(element, name) {
    onPaint(() => {
      const verdict = this.shown() && this.checked();
      markWrong(element, Boolean(verdict && verdict.fields.includes(name)));
    });
    return element;
  }
}
