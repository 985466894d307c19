/** The lessons that this browser keeps. */

/** @import { Files, Values } from "../types.js" */

/**
 * @typedef {object} Kept
 * @property {1} format Later versions must go on reading this one.
 * @property {string} id
 * @property {number} revision Counts the saves, so that a tab can tell that another has saved.
 * @property {string} name
 * @property {string} origin The ready config that it started from, if any.
 * @property {string} text
 * @property {Files} files
 * @property {Values[]} pupils Its named pupils, to offer for the next lesson.
 * @property {number} time Of the last save, in milliseconds since 1970.
 */

const DATABASE = "rodprint";
const LESSONS = "lessons";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * A full disk is reported only when the transaction ends, so that is what is waited for.
 * @param {IDBObjectStore} store
 * @returns {Promise<unknown>}
 */
function written({ transaction }) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

export function newId() {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return high.toString(36) + low.toString(36);
}

/** Every method rejects if the browser refuses storage. */
export class Shelf {
  /** @type {IDBDatabase | undefined} */
  #database;

  /** @param {IDBTransactionMode} mode */
  async #store(mode) {
    if (!this.#database) {
      const opening = indexedDB.open(DATABASE, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(LESSONS, { keyPath: "id" });
      this.#database = await answer(opening);
      this.#database.onclose = () => (this.#database = undefined);
    }
    return this.#database.transaction(LESSONS, mode).objectStore(LESSONS);
  }

  /** @returns {Promise<Kept[]>} the newest first */
  async all() {
    const lessons = await answer((await this.#store("readonly")).getAll());
    return lessons.sort((one, other) => other.time - one.time);
  }

  /**
   * @param {string} id
   * @returns {Promise<Kept | undefined>}
   */
  async get(id) {
    return answer((await this.#store("readonly")).get(id));
  }

  /**
   * Writes only over the revision before this one. The check and the write are one transaction.
   * @param {Kept} lesson
   * @returns {Promise<boolean>} false if another tab has saved the lesson meanwhile
   */
  async put(lesson) {
    const store = await this.#store("readwrite");
    const stored = await answer(store.get(lesson.id));
    if (stored && stored.revision !== lesson.revision - 1) return false;
    store.put(lesson);
    await written(store);
    return true;
  }

  /** @param {string} id */
  async remove(id) {
    const store = await this.#store("readwrite");
    store.delete(id);
    await written(store);
  }
}
