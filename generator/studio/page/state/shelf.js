/** All that the studio keeps in this browser: lessons, other screens' drafts, and a few settings. */

/** @import { Files, Values } from "../types.js" */
/** @import { Held } from "./drafts.js" */
/** @import { Step } from "./lesson.js" */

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
 * @property {Step[]} [waiting] The changes that Python had not yet made to `text`.
 * @property {Held[]} [drafts]
 */

const PREFIX = "rodprint";
const ANSWER_WITHIN_MS = 10_000;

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

/** One store, in a database of its own. A second store would need an upgrade, which locks older studios out. */
class Store {
  /** @type {IDBDatabase | undefined} */
  #database;

  /**
   * @param {string} databaseName
   * @param {string} name
   * @param {string} keyPath
   */
  constructor(databaseName, name, keyPath) {
    this.databaseName = databaseName;
    this.name = name;
    this.keyPath = keyPath;
  }

  /**
   * Does `work` in one transaction. Rejects if the browser refuses, or does not answer.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => Promise<T>} work
   * @returns {Promise<T>}
   */
  use(mode, work) {
    const late = AbortSignal.timeout(ANSWER_WITHIN_MS);
    return new Promise((resolve, reject) => {
      late.onabort = () => reject(late.reason);
      // A browser may close an idle connection without a word, so the second try opens a new one.
      this.#attempt(mode, work, late)
        .catch(() => this.#attempt(mode, work, late))
        .then(resolve, reject)
        .finally(() => (late.onabort = null));
    });
  }

  /** @param {(store: IDBObjectStore) => unknown} change */
  write(change) {
    return this.use("readwrite", (store) => {
      change(store);
      return written(store);
    });
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => Promise<T>} work
   * @param {AbortSignal} late
   */
  async #attempt(mode, work, late) {
    try {
      this.#database ??= await this.#open();
      late.throwIfAborted();
      return await work(this.#database.transaction(this.name, mode).objectStore(this.name));
    } catch (error) {
      this.#database?.close();
      this.#database = undefined;
      throw error;
    }
  }

  #open() {
    const opening = indexedDB.open(this.databaseName, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(this.name, { keyPath: this.keyPath });
    return answer(opening);
  }
}

export function newId() {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return high.toString(36) + low.toString(36);
}

/** Every method that returns a promise rejects if the browser refuses storage, or does not answer. */
export class Shelf {
  #lessons = new Store(PREFIX, "lessons", "id");
  #drafts = new Store(`${PREFIX}-drafts`, "drafts", "key");

  /** @returns {Promise<Kept[]>} the newest first */
  async all() {
    const lessons = await this.#lessons.use("readonly", (store) => answer(store.getAll()));
    return lessons.sort((one, other) => other.time - one.time);
  }

  /**
   * @param {string} id
   * @returns {Promise<Kept | undefined>}
   */
  get(id) {
    return this.#lessons.use("readonly", (store) => answer(store.get(id)));
  }

  /**
   * Writes only over the revision before this one. The check and the write are one transaction.
   * @param {Kept} lesson
   * @returns {Promise<boolean>} false if another tab has saved the lesson meanwhile
   */
  put(lesson) {
    return this.#lessons.use("readwrite", async (store) => {
      const stored = await answer(store.get(lesson.id));
      if (stored && stored.revision !== lesson.revision - 1) return false;
      store.put(lesson);
      await written(store);
      return true;
    });
  }

  /** @param {string} id */
  remove(id) {
    return this.#lessons.write((store) => store.delete(id));
  }

  /** @returns {Promise<Held[]>} those of the screens that are no lesson */
  drafts() {
    return this.#drafts.use("readonly", (store) => answer(store.getAll()));
  }

  /**
   * @param {string} key
   * @param {Held | undefined} draft
   */
  putDraft(key, draft) {
    return this.#drafts.write((store) => (draft ? store.put(draft) : store.delete(key)));
  }

  /** @param {string} name */
  setting(name) {
    try {
      return localStorage.getItem(`${PREFIX}.${name}`) ?? "";
    } catch {
      return "";
    }
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  putSetting(name, value) {
    try {
      localStorage.setItem(`${PREFIX}.${name}`, value);
    } catch {
      // The choice then lasts until the page is closed.
    }
  }

  /** Also removes the games of any checkers that share this storage, as local files do. */
  async removeAll() {
    await this.#lessons.write((store) => store.clear());
    await this.#drafts.write((store) => store.clear());
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
      localStorage.removeItem(key);
    }
  }
}
