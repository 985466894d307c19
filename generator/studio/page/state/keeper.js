/** Saves one lesson to the shelf as it changes, with its drafts and the changes that still wait for Python. */

import { newId } from "./shelf.js";

/** @import { App } from "../app.js" */
/** @import { Lesson, Step } from "./lesson.js" */
/** @import { Files } from "../types.js" */

/** @typedef {{text: string, files: string[], rewritten: Record<string, string>}} Nameless A lesson without names. */

/**
 * Those of a class list in a file are known once the page has been made.
 * @param {Lesson} lesson
 */
function namedPupils({ values, preview }) {
  if (Array.isArray(values.pupils)) return values.pupils.filter((pupil) => pupil.name);
  return values.pupils?.file ? preview.pupils : [];
}

/**
 * Only Python can tell what a step does to the names, so any that could bring some counts.
 * @param {Step} step
 */
function mayHaveNames({ text, files, edits = [] }) {
  const namesPupils = edits.some(({ path }) => path.includes("pupils") || path.includes("figures"));
  return namesPupils || text !== undefined || Boolean(files);
}

/**
 * The steps up to the first that cannot be stored, since later ones build on it. Undo's history is not stored.
 * @param {Step[]} steps
 * @param {boolean} withNames
 */
function storable(steps, withNames) {
  const first = steps.findIndex((step) => step.travel || (!withNames && mayHaveNames(step)));
  return first < 0 ? steps : steps.slice(0, first);
}

/**
 * @param {Files} files
 * @param {Nameless} nameless
 */
function namelessFiles(files, nameless) {
  const rewritten = Object.entries(nameless.rewritten).map(([name, text]) => [name, new TextEncoder().encode(text)]);
  return Object.fromEntries([...nameless.files.map((name) => [name, files[name]]), ...rewritten]);
}

export class Keeper {
  /** @type {"untouched" | "saving" | "saved" | "failed"} */
  state;
  /** Whether the last save left names out. */
  withoutNames = false;
  /** How many of the changes that wait for Python the last save left out. */
  #leftOut = 0;
  #again = false;
  #named = false;
  stopped = false;

  /**
   * @param {App} app
   * @param {Lesson} lesson
   * @param {{id?: string, revision?: number, origin?: string}} kept
   */
  constructor(app, lesson, { id = newId(), revision = 0, origin = "" }) {
    this.app = app;
    this.lesson = lesson;
    this.id = id;
    this.revision = revision;
    this.origin = origin;
    this.state = revision ? "saved" : "untouched";
    /** Whether the browser had names of this lesson when it was opened. Until its text is read, it may have. */
    this.hadNames = revision > 0;
  }

  /** What is true of the lesson on the screen: `saved` only if the browser has all of it that it may have. */
  get status() {
    return this.state === "saved" && this.#leftOut > 0 ? "saving" : this.state;
  }

  /** Whether closing the page would lose something that the teacher has not agreed to lose. */
  get unsaved() {
    return ["saving", "failed"].includes(this.status) || (this.withoutNames && !this.app.names.answer);
  }

  /** A name that the teacher gives is left as it is, even if another lesson has it. */
  saveName() {
    this.#named = true;
    this.save();
  }

  /** The lesson has been removed or given up, and work that ends late must not bring it back. */
  stop() {
    this.stopped = true;
  }

  async save() {
    this.#again = true;
    if (this.state === "saving" || this.stopped) return;
    this.state = "saving";
    this.lesson.changed();
    try {
      while (this.#again && !this.stopped) {
        this.#again = false;
        await this.#write();
      }
      this.state = "saved";
      this.app.navigation.noteAddress(this.lesson);
    } catch {
      this.state = "failed";
      this.app.navigation.noteUnkept(this.lesson);
    }
    this.lesson.changed();
  }

  async #write() {
    const { app, lesson } = this;
    if (this.revision === 0) {
      const { name } = lesson;
      const free = await app.library.freeName(name);
      // The teacher may be typing a name just now.
      if (lesson.name === name && !this.#named) lesson.name = free;
    }
    const saved = await app.shelf.put({
      format: 1,
      id: this.id,
      revision: this.revision + 1,
      name: lesson.name,
      origin: this.origin,
      time: Date.now(),
      ...this.#contents(),
    });
    if (saved) {
      this.revision += 1;
      return;
    }
    // The other tab keeps the lesson, and this one carries on in a copy.
    this.id = newId();
    this.revision = 0;
    this.#named = false;
    this.hadNames = false;
    await this.#write();
    app.tell({ text: app.say("keeping.other-tab", { name: lesson.name }) });
  }

  #contents() {
    const { lesson } = this;
    const { names } = this.app;
    const { text, files, nameless } = lesson.version;
    const drafts = lesson.drafts.all;
    const pupils = namedPupils(lesson);
    const hasNames = Boolean(nameless) || pupils.length > 0 || drafts.some((draft) => draft.names);
    const allowed = hasNames ? names.mayKeep() : names.answer === "yes";
    // Names that were stored before the question was put stay until it is answered.
    const withNames = allowed || (this.hadNames && !names.answer);
    const waiting = storable(lesson.waiting, withNames);
    this.#leftOut = lesson.waiting.length - waiting.length;
    this.withoutNames = hasNames && !withNames;
    if (withNames) return { text, files, pupils, waiting, drafts };
    return {
      text: nameless?.text ?? text,
      files: nameless ? namelessFiles(files, nameless) : files,
      pupils: [],
      waiting,
      drafts: drafts.filter((draft) => !draft.names),
    };
  }
}
