/** The teacher's lessons: those on the shelf, and those that have been left but still hold more than it has. */

/** @import { Lesson, Source } from "./lesson.js" */
/** @import { Shelf } from "./shelf.js" */

/** @param {Lesson} lesson */
function holdsMore({ keeper, saves, busy }) {
  return keeper.unsaved || keeper.withoutNames || busy || saves.busy;
}

export class Library {
  /** @type {Lesson[]} The last one to be left is among them too, so that Back does not end its undo. */
  left = [];

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.shelf = shelf;
  }

  /**
   * @param {Lesson | null} closed
   * @param {Lesson | null} opened
   */
  noteChangeOfScreen(closed, opened) {
    const left = closed ? [closed, ...this.left.filter(holdsMore)] : this.left;
    this.left = left.filter(({ keeper }) => !keeper.stopped && keeper.id !== opened?.keeper.id);
  }

  /**
   * Unless another tab has changed it since, a lesson goes on as it was left.
   * @param {string} id
   * @returns {Promise<Lesson | Source | null | undefined>} null if the storage does not answer
   */
  async find(id) {
    const left = this.left.find(({ keeper }) => keeper.id === id);
    if (left?.keeper.unsaved) return left;
    const kept = await this.shelf.get(id).catch(() => null);
    return left && left.keeper.revision >= (kept?.revision ?? 0) ? left : kept;
  }

  /**
   * `Class kit`, or else `Class kit 2`.
   * @param {string} name
   */
  async freeName(name) {
    const taken = new Set((await this.shelf.all()).map((kept) => kept.name));
    let free = name;
    for (let number = 2; taken.has(free); number += 1) free = `${name} ${number}`;
    return free;
  }

  /** @param {string} id */
  remove(id) {
    this.left.find(({ keeper }) => keeper.id === id)?.keeper.stop();
    this.noteChangeOfScreen(null, null);
    return this.shelf.remove(id);
  }

  removeAll() {
    for (const { keeper } of this.left.splice(0)) keeper.stop();
    return this.shelf.removeAll();
  }
}
