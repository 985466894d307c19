/** Undo and redo. */

export const TRAVELS = /** @type {const} */ (["undo", "redo"]);
const MOST_STEPS = 200;
const SAME_TYPING_MS = 2000;

/** @template State */
export class History {
  /** @type {State[]} */
  past = [];
  /** @type {State[]} */
  future = [];
  #typing = { field: "", time: 0 };

  /**
   * Notes the state from before a change. Letters typed into one field without a pause are one step.
   * @param {State} before
   * @param {string} field where the change was typed, if it was
   */
  note(before, field) {
    const time = performance.now();
    const continues = field && field === this.#typing.field && time - this.#typing.time < SAME_TYPING_MS;
    this.#typing = { field, time };
    this.future = [];
    if (!continues) this.past = [...this.past.slice(1 - MOST_STEPS), before];
  }

  /** @param {"undo" | "redo"} direction */
  canTravel(direction) {
    return (direction === "undo" ? this.past : this.future).length > 0;
  }

  /**
   * @param {"undo" | "redo"} direction
   * @param {State} now
   */
  travel(direction, now) {
    const from = direction === "undo" ? this.past : this.future;
    const to = direction === "undo" ? this.future : this.past;
    const state = from.pop();
    if (state) to.push(now);
    this.#typing = { field: "", time: 0 };
    return state;
  }
}
