/**
 * Makes a lesson's files. Those that are asked for while one is being made come of the same snapshot. If the
 * lesson changes meanwhile, they are all made again, so that what arrives is the lesson on the screen.
 */

import { addressOf, download } from "../files.js";

/** @import { Files, Reply } from "../types.js" */
/** @import { Lesson } from "./lesson.js" */

/**
 * @typedef {{text: string, files: Files, language: string}} Snapshot All that a lesson's pages depend on.
 *
 * @typedef {object} Wanted
 * @property {string} part `pupils`, `all`, `lesson`, or one of the pipeline's outputs
 * @property {string} [only] a pupil's name, or a sheet's id
 * @property {string} [alone] one lesson of a topic: its number, `check` or `plan`
 * @property {string} [ending] of the file, if the output has several forms
 *
 * @typedef {object} Saved A file that has gone to the downloads.
 * @property {Wanted} wanted
 * @property {Snapshot} snapshot
 * @property {string} name
 * @property {string} address for opening it, if it is a PDF
 * @property {import("../lesson/saved-notice.js").Advice} [advice]
 */

const MOST_PROBLEMS_TOLD = 3;

/**
 * @param {Snapshot} one
 * @param {Snapshot} other
 */
export function sameSnapshot(one, other) {
  const names = Object.keys({ ...one.files, ...other.files });
  const sameFiles = names.every((name) => one.files[name] === other.files[name]);
  return one.text === other.text && one.language === other.language && sameFiles;
}

/** @param {Wanted} wanted */
function keyOf({ part, only = "", alone = "", ending = "" }) {
  return JSON.stringify([part, only, alone, ending]);
}

export class Saves {
  /** @type {Map<string, {wanted: Wanted, pinned?: Snapshot}>} */
  #asked = new Map();
  /** @type {Map<string, Saved>} The last file of each kind. */
  #saved = new Map();

  /** @param {Lesson} lesson */
  constructor(lesson) {
    this.lesson = lesson;
  }

  get busy() {
    return this.#asked.size > 0;
  }

  get saved() {
    return [...this.#saved.values()];
  }

  /**
   * Saves a file of the lesson on the screen, and tells of it.
   * @param {Wanted} wanted
   * @param {Snapshot} [pinned] of a file that has been saved, if this one goes with it
   */
  async save(wanted, pinned) {
    if (!pinned && !(await this.#draftsSettled())) return;
    const { busy } = this;
    this.#asked.set(keyOf(wanted), { wanted, pinned });
    if (busy) return;
    // The notice that offered the file stays, since it may offer more.
    if (!pinned) this.lesson.app.tell(null);
    try {
      await this.#makeAll();
    } finally {
      this.#asked.clear();
      this.lesson.changed();
    }
  }

  /** Whether to go on: what has been typed is in the lesson by now, or the teacher wants the file without it. */
  async #draftsSettled() {
    const { app, drafts } = this.lesson;
    const { say } = app;
    while (drafts.unfinished) {
      const { key } = drafts.unfinished;
      const question = { text: say("drafts.unused"), yes: say("drafts.use"), no: say("drafts.save-without") };
      const use = await app.ask(question);
      if (!use) return use === false;
      await this.lesson.submit(key);
      if (drafts.get(key)) return false;
    }
    return true;
  }

  async #makeAll() {
    const { lesson } = this;
    /** @type {Map<string, {snapshot: Snapshot, reply: Reply}>} */
    const made = new Map();
    for (;;) {
      await lesson.settled();
      const now = lesson.snapshot;
      const next = [...this.#asked].find(([key, { pinned }]) => {
        const done = made.get(key);
        return !done || !sameSnapshot(done.snapshot, pinned ?? now);
      });
      if (!next) break;
      const [key, { wanted, pinned: snapshot = now }] = next;
      const reply = await this.#make(wanted, snapshot);
      if (!reply) return;
      made.set(key, { snapshot, reply });
    }
    /** @type {Saved[]} */
    const saved = [];
    const problems = [];
    for (const [key, { wanted }] of this.#asked) {
      const { snapshot, reply } = /** @type {{snapshot: Snapshot, reply: Reply}} */ (made.get(key));
      if (Object.keys(reply.files).length) saved.push(this.#deliver(wanted, snapshot, reply));
      else problems.push(reply.data.problems ?? []);
    }
    const failure = problems.length ? lesson.app.say("print.failed") : undefined;
    lesson.tell({ saved, text: failure, problems: problems[0]?.slice(0, MOST_PROBLEMS_TOLD) });
  }

  /**
   * @param {Wanted} wanted
   * @param {Snapshot} snapshot
   */
  #make(wanted, snapshot) {
    const { lesson } = this;
    const request = wanted.part === "lesson" ? "saving.save" : "printing.make";
    return lesson.work.watch(lesson.app.say("work.file"), request, { ...wanted, name: lesson.name }, { snapshot });
  }

  /**
   * @param {Wanted} wanted
   * @param {Snapshot} snapshot
   * @param {Reply} reply
   */
  #deliver(wanted, snapshot, { data, files }) {
    const [[name, bytes]] = Object.entries(files);
    download(name, bytes);
    // A PDF's address lasts until the next of its kind, since a tab that shows it may still need it.
    URL.revokeObjectURL(this.#saved.get(keyOf(wanted))?.address ?? "");
    const address = name.endsWith(".pdf") ? addressOf(name, bytes) : "";
    const saved = { wanted, snapshot, name, address, advice: data.advice };
    this.#saved.set(keyOf(wanted), saved);
    return saved;
  }
}
