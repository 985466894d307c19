/**
 * One open lesson. Its YAML text is the only state: every edit goes to Python, which changes the text in
 * place.
 */

import { Watched } from "../context.js";
import { freeName } from "../files.js";
import { History } from "./history.js";
import { Keeper } from "./keeper.js";
import { Preview } from "./preview.js";
import { foreseen } from "./values.js";

/** @import { App } from "../app.js" */
/** @import { Edit, Files, Problem, Progress, Reply, Request, Values } from "../types.js" */

/**
 * @typedef {object} Source
 * @property {string} name
 * @property {string} text
 * @property {Files} [files]
 * @property {Values} [values] if they are known without asking Python
 * @property {string} [origin]
 * @property {string} [id]
 * @property {number} [revision]
 *
 * @typedef {object} Step One change that waits for its turn.
 * @property {Edit[]} [edits]
 * @property {string} [text]
 * @property {Files} [files]
 * @property {"undo" | "redo"} [travel]
 * @property {string} [field] where it was typed
 * @property {boolean} [quiet] part of opening the lesson: not to be undone or saved
 *
 * @typedef {{text: string, files: Files, values: Values | null}} Version `values` is null if the text is
 *   no YAML.
 *
 * @typedef {object} Work
 * @property {string} label
 * @property {boolean} passing Its answer is only looked at, so a change makes it useless.
 * @property {AbortController} stop
 * @property {Progress} [progress]
 */

// Stopping can restart the engine, so work that will end soon anyway is left to end.
const PATIENCE_MS = 1500;
/** @type {Values} */
const UNREAD = Object.freeze({});

export class Lesson extends Watched {
  /** @type {Step[]} */
  #steps = [];
  /** @type {(() => void)[]} */
  #waiting = [];
  #running = false;
  /** @type {Version} */
  #version;
  /** @type {Values} The last ones that could be read. */
  #lastValues;
  /** @type {Files} For the edit that will name them. */
  #newFiles = {};
  /** @type {History<Version>} */
  history = new History();
  /** @type {Work[]} What Python has been asked, and can be told to stop. */
  work = [];
  /** @type {Problem | null} Why Python does not answer. */
  trouble = null;
  /** Counts undos and redos, after which a field drops what was being typed in it. */
  travels = 0;

  /**
   * @param {App} app
   * @param {Source} source
   */
  constructor(app, source) {
    super();
    this.app = app;
    this.name = source.name;
    this.#version = { text: source.text, files: source.files ?? {}, values: source.values ?? UNREAD };
    this.#lastValues = source.values ?? {};
    this.keeper = new Keeper(app, this, source);
    this.preview = new Preview(app, this);
    if (!source.values) this.#steps.push({ edits: [], quiet: true });
  }

  get text() {
    return this.#steps.findLast((step) => step.text !== undefined)?.text ?? this.#version.text;
  }

  get files() {
    return { ...this.#version.files, ...this.#newFiles };
  }

  /** With the edits that Python has not yet made. */
  get values() {
    return foreseen(
      this.#lastValues,
      this.#steps.flatMap((step) => step.edits ?? []),
    );
  }

  /** @returns {Values[]} */
  get materials() {
    const { materials } = this.values;
    return Array.isArray(materials) ? materials : [];
  }

  /** Whether Python is still to read the text for the first time. */
  get opening() {
    return this.#version.values === UNREAD;
  }

  /** Whether the forms can edit the text. */
  get readable() {
    return this.#version.values !== null && !this.opening;
  }

  get unsaved() {
    return this.#steps.some((step) => !step.quiet) || ["saving", "failed"].includes(this.keeper.state);
  }

  /** Whether the text is about to change by something other than typing in it. */
  get textPending() {
    return this.#steps.some((step) => step.edits?.length);
  }

  get busy() {
    return this.#running;
  }

  /** @param {"undo" | "redo"} direction */
  canTravel(direction) {
    if (direction === "redo") return this.history.future.length > 0;
    return this.history.past.length > 0 || this.#steps.some((step) => !step.quiet);
  }

  /** @param {Edit[]} edits */
  edit = (...edits) => this.change({ edits });

  /**
   * @param {Step} step
   * @returns {Promise<void>} when the text has the change, or Python has stopped answering
   */
  change(step) {
    const last = this.#steps.at(-1);
    // The first step may be with Python already. A later one that typing has outdated need never go.
    if (step.field && step.field === last?.field && this.#steps.length > 1) this.#steps.pop();
    this.#steps.push(step);
    this.dropPassingWork();
    if (this.app.notice?.passing) this.app.tell(null);
    this.run();
    return this.#settled();
  }

  /** @param {string} name */
  rename(name) {
    this.name = name;
    this.keeper.saveName();
    this.changed();
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  addFile = (name, bytes) => {
    const free = freeName(name, this.files);
    this.#newFiles = { ...this.#newFiles, [free]: bytes };
    return free;
  };

  /** @type {Request} */
  request = async (name, data = {}, files = {}, options = {}) => {
    if (this.trouble) this.run();
    await this.#settled();
    if (this.trouble) throw Object.assign(new Error(this.trouble.fix), { code: this.trouble.code });
    return this.app.request(name, { text: this.text, ...data }, { ...this.files, ...files }, options);
  };

  /**
   * A request that shows its progress, and can be cancelled.
   * @param {string} label
   * @param {string} name
   * @param {object} data
   * @param {boolean} [passing] as in `Work`
   * @returns {Promise<Reply | null>} null if it was cancelled
   */
  async watched(label, name, data, passing = false) {
    /** @type {Work} */
    const work = { label, passing, stop: new AbortController() };
    this.work = [...this.work, work];
    this.changed();
    try {
      return await this.request(
        name,
        data,
        {},
        {
          signal: work.stop.signal,
          onProgress: (stage, done, total) => {
            work.progress = { stage, done, total };
            this.changed();
          },
        },
      );
    } catch (error) {
      if (work.stop.signal.aborted) return null;
      return { data: { problems: [this.app.explain(error)] }, files: {} };
    } finally {
      this.work = this.work.filter((other) => other !== work);
      this.changed();
    }
  }

  cancel() {
    for (const work of this.work) work.stop.abort();
  }

  /** @param {string} [label] only the work that has this one */
  dropPassingWork(label) {
    if (this.app.loaded < 1) return;
    for (const work of this.work.filter((each) => each.passing && each.label === (label ?? each.label))) {
      setTimeout(() => this.work.includes(work) && work.stop.abort(), PATIENCE_MS);
    }
  }

  close() {
    this.dropPassingWork();
    this.preview.close();
  }

  /** Works through the changes, and then brings the page up to date. */
  async run() {
    this.trouble = null;
    this.changed();
    if (this.#running) return;
    this.#running = true;
    try {
      while (this.#steps.length || this.preview.stale) {
        while (this.#steps.length) await this.#take(this.#steps[0]);
        this.#release();
        if (this.preview.stale) await this.preview.update();
      }
    } catch (error) {
      // The changes stay in line, for when the teacher tries again.
      this.trouble = this.app.explain(error);
      this.#release();
    }
    this.#running = false;
    this.changed();
  }

  #release() {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  /** @returns {Promise<void>} */
  async #settled() {
    if (this.#steps.length) await new Promise((resolve) => this.#waiting.push(() => resolve(null)));
  }

  /** @param {Step} step */
  async #take(step) {
    const before = this.#version;
    const after = step.travel ? this.history.travel(step.travel, before) : await this.#edited(step);
    this.#steps.shift();
    if (!after) return;
    this.#version = after;
    this.#lastValues = after.values ?? this.#lastValues;
    if (step.travel) this.travels += 1;
    const differs = after.text !== before.text || step.files || step.travel;
    if (differs && !step.quiet) {
      if (!step.travel) this.history.note(before, step.field ?? "");
      this.keeper.save();
    }
    this.preview.outdate();
    this.changed();
  }

  /**
   * @param {Step} step
   * @returns {Promise<Version | undefined>}
   */
  async #edited({ edits = [], text = this.#version.text, files }) {
    const { data } = await this.app.request("editing.edit", { text, edits }).catch((error) => {
      if (error.code !== "failure") throw error;
      return { data: { problems: [this.app.explain(error)] } };
    });
    if (data.problems) {
      this.app.tell({ problems: data.problems });
      return undefined;
    }
    const kept = files ?? this.files;
    this.#newFiles = {};
    return { text: data.text, values: data.values, files: kept };
  }
}
