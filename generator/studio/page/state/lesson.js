/**
 * One open lesson. Its YAML text is the only state: every edit goes to Python, which changes the text in
 * place.
 */

import { Watched } from "../context.js";
import { freeName } from "../files.js";
import { Drafts } from "./drafts.js";
import { History } from "./history.js";
import { Keeper } from "./keeper.js";
import { Preview } from "./preview.js";
import { Saves } from "./saves.js";
import { foreseen } from "./values.js";
import { Workload } from "./workload.js";

/** @import { App, Notice } from "../app.js" */
/** @import { Held } from "./drafts.js" */
/** @import { Nameless } from "./keeper.js" */
/** @import { Snapshot } from "./saves.js" */
/** @import { Edit, Files, Path, Problem, Request, RequestOptions, Values } from "../types.js" */

/**
 * @typedef {object} Source
 * @property {string} name
 * @property {string} text
 * @property {Files} [files]
 * @property {Values} [values] if they are known without asking Python
 * @property {string} [origin]
 * @property {string} [id]
 * @property {number} [revision]
 * @property {Step[]} [waiting]
 * @property {Held[]} [drafts]
 * @property {Version["nameless"]} [nameless]
 *
 * @typedef {object} Step One change that waits for its turn.
 * @property {Edit[]} [edits]
 * @property {string} [text]
 * @property {Files} [files]
 * @property {"undo" | "redo"} [travel]
 * @property {string} [field] where it was typed
 * @property {boolean} [quiet] part of opening the lesson: not to be undone or saved
 * @property {string} [told] a notice, which is shown only once the step has changed something
 *
 * @typedef {object} Version
 * @property {string} text
 * @property {Files} files
 * @property {Values | null} values null if the text is no YAML
 * @property {Nameless} [nameless] if it may have any of its pupils' names
 */

/** @type {Values} */
const UNREAD = Object.freeze({});

export class Lesson extends Watched {
  /** @type {Step[]} */
  #steps = [];
  /** @type {(() => void)[]} */
  #whenSettled = [];
  #running = false;
  /** @type {Version} */
  #version;
  /** @type {Values} The last ones that could be read. */
  #lastValues;
  /** @type {Files} For the edit that will name them. */
  #newFiles = {};
  /** @type {History<Version>} */
  history = new History();
  work = new Workload(this);
  /** @type {Problem | null} Why Python does not answer. */
  trouble = null;
  /** Counts undos and redos, after which a field drops what was being typed in it. */
  travels = 0;
  /** @type {Path | undefined} The option that the last change was made to, if it was made in a form. */
  editedPath;
  drafts = new Drafts(() => this.keeper.save());
  saves = new Saves(this);
  /** @type {(key: string) => Promise<void>} Hands a draft in as its own button would. The screen provides it. */
  submit = async () => undefined;

  /**
   * @param {App} app
   * @param {Source} source
   */
  constructor(app, source) {
    super();
    this.app = app;
    this.name = source.name;
    const { text, files = {}, values = UNREAD, nameless } = source;
    this.#version = { text, files, values, nameless };
    this.#lastValues = source.values ?? {};
    this.keeper = new Keeper(app, this, source);
    this.drafts.restore(source.drafts ?? []);
    this.preview = new Preview(app, this);
    if (!source.values) this.#steps.push({ edits: [], quiet: true });
    this.#steps.push(...(source.waiting ?? []));
  }

  /** As Python last left it. */
  get version() {
    return this.#version;
  }

  /** The changes that `version` does not yet have. */
  get waiting() {
    return this.#steps.filter((step) => !step.quiet || step.edits?.length);
  }

  /** @returns {Snapshot} */
  get snapshot() {
    const { text, files, values } = this.#version;
    return { text, files, language: values?.language ?? this.app.language };
  }

  get text() {
    return this.#steps.findLast((step) => step.text !== undefined)?.text ?? this.#version.text;
  }

  get files() {
    const files = this.#steps.findLast((step) => step.files)?.files ?? this.#version.files;
    return { ...files, ...this.#newFiles };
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

  /** Whether the text is about to change by something other than typing in it. */
  get textPending() {
    return this.#steps.some((step) => step.edits?.length);
  }

  get busy() {
    return this.#running;
  }

  /** @param {"undo" | "redo"} direction */
  canTravel(direction) {
    const isPending = direction === "undo" && this.#steps.some((step) => !step.quiet);
    return isPending || this.history.canTravel(direction);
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
    this.#steps.push(Object.keys(this.#newFiles).length ? { files: this.files, ...step } : step);
    this.#newFiles = {};
    if (!step.quiet) this.keeper.save();
    this.work.dropPassing();
    if (this.app.notice?.about === this) this.app.tell(null);
    this.run();
    return this.settled();
  }

  /**
   * Tells something of the lesson as it is now. The notice goes when the lesson changes.
   * @param {Notice} notice
   */
  tell(notice) {
    this.app.tell({ ...notice, about: this });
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
  request = (name, data = {}, files = {}, options = {}) => this.ask(name, data, files, options);

  /**
   * @param {string} name
   * @param {object} data
   * @param {Files} files
   * @param {RequestOptions} options
   * @param {Snapshot} [snapshot] to ask about, in place of the lesson as it is by then
   */
  async ask(name, data, files, options, snapshot) {
    if (this.trouble) this.run();
    await this.settled();
    if (this.trouble) throw Object.assign(new Error(this.trouble.fix), { code: this.trouble.code });
    const asked = snapshot ?? this;
    return this.app.request(name, { text: asked.text, ...data }, { ...asked.files, ...files }, options);
  }

  close() {
    this.work.dropPassing();
    this.preview.close();
  }

  reopen() {
    this.preview = new Preview(this.app, this);
  }

  /** Works through the changes, and then brings the page up to date. */
  async run() {
    this.trouble = null;
    this.work.stopped = false;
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
    for (const resolve of this.#whenSettled.splice(0)) resolve();
  }

  /** @returns {Promise<void>} when every change so far is in the text, or Python has stopped answering */
  async settled() {
    if (this.#steps.length && !this.trouble) await new Promise((resolve) => this.#whenSettled.push(() => resolve(null)));
  }

  /** @param {Step} step */
  async #take(step) {
    const before = this.#version;
    const after = step.travel ? this.history.travel(step.travel, before) : await this.#edited(step);
    this.#steps.shift();
    if (after) this.#adopt(after, step);
    if (!step.quiet) this.keeper.save();
    this.changed();
  }

  /**
   * @param {Version} after
   * @param {Step} step
   */
  #adopt(after, step) {
    const before = this.#version;
    if (this.opening && !after.nameless) this.keeper.hadNames = false;
    this.#version = after;
    this.#lastValues = after.values ?? this.#lastValues;
    this.editedPath = step.edits?.[0]?.path;
    if (step.travel) this.travels += 1;
    else if (!step.quiet && (after.text !== before.text || step.files)) {
      this.history.note(before, step.field ?? "");
      if (step.told && !this.#steps.length) this.tell({ text: step.told });
    }
    this.preview.outdate();
  }

  /**
   * @param {Step} step
   * @returns {Promise<Version | undefined>}
   */
  async #edited({ edits = [], text = this.#version.text, files = this.#version.files }) {
    const asked = { text, edits, nameless: this.app.names.needed };
    const { data } = await this.app.request("editing.edit", asked, files).catch((error) => {
      if (error.code !== "failure") throw error;
      return { data: { problems: [this.app.explain(error)] } };
    });
    if (data.problems) {
      this.app.tell({ problems: data.problems });
      return undefined;
    }
    if (data.replaced) this.tell({ text: data.replaced });
    const kept = Object.entries(files).filter(([name]) => !data.unnamed?.includes(name));
    return { text: data.text, values: data.values, nameless: data.nameless, files: Object.fromEntries(kept) };
  }
}
