/** What Python has been asked about a lesson, and can be told to stop. */

/** @import { Lesson } from "./lesson.js" */
/** @import { Snapshot } from "./saves.js" */
/** @import { Progress, Reply, RequestOptions } from "../types.js" */

/**
 * @typedef {object} Work
 * @property {string} label
 * @property {boolean} passing Its answer is only looked at, so a change makes it useless.
 * @property {AbortController} stop
 * @property {Progress} [progress]
 */

// Stopping can restart the engine, so work that will end soon anyway is left to end.
const PATIENCE_MS = 1500;

export class Workload {
  /** @type {Work[]} */
  all = [];
  /** Cancel has been pressed, and nothing has been asked for since. */
  stopped = false;

  /** @param {Lesson} lesson */
  constructor(lesson) {
    this.lesson = lesson;
  }

  /**
   * A request that shows its progress, and can be cancelled.
   * @param {string} label
   * @param {string} name
   * @param {object} data
   * @param {{passing?: boolean, snapshot?: Snapshot}} [how] `passing` is as in `Work`.
   * @returns {Promise<Reply | null>} null if it was cancelled
   */
  async watch(label, name, data, { passing = false, snapshot } = {}) {
    /** @type {Work} */
    const work = { label, passing, stop: new AbortController() };
    this.all = [...this.all, work];
    this.lesson.changed();
    /** @type {RequestOptions["onProgress"]} */
    const onProgress = (stage, done, total) => {
      work.progress = { stage, done, total };
      this.lesson.changed();
    };
    try {
      return await this.lesson.ask(name, data, {}, { signal: work.stop.signal, onProgress }, snapshot);
    } catch (error) {
      if (work.stop.signal.aborted) return null;
      return { data: { problems: [this.lesson.app.explain(error)] }, files: {} };
    } finally {
      this.all = this.all.filter((other) => other !== work);
      this.lesson.changed();
    }
  }

  cancel() {
    this.stopped = true;
    for (const work of this.all) work.stop.abort();
  }

  /** @param {string} [label] only the work that has this one */
  dropPassing(label) {
    if (this.lesson.app.loaded < 1) return;
    for (const work of this.all.filter((each) => each.passing && each.label === (label ?? each.label))) {
      setTimeout(() => this.all.includes(work) && work.stop.abort(), PATIENCE_MS);
    }
  }
}
