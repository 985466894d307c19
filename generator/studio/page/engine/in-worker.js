// Requests to Python in a worker, for the single file.

import { drawPicture } from "./canvas.js";
import { EngineError, whole } from "./packets.js";

/** @import {Packet, RequestOptions, Transport} from "./packets.js" */
/** @typedef {{name: string, atStart: boolean, length: number}} Part */
/** @typedef {{worker: string, parts: Part[]}} Contents */
/**
 * @typedef {object} Job
 * @property {Uint8Array} packet
 * @property {RequestOptions} options
 * @property {(reply: Packet) => void} resolve
 * @property {(reason: unknown) => void} reject
 */

const READING_SHARE = 0.2; // of the progress bar
const READING_POLL_MS = 100;
const LEAST_PATIENCE_MS = 1500;

/** @param {Part} part */
function textOf(part) {
  return document.getElementById(`part-${part.name}`)?.textContent ?? "";
}

/**
 * The parts are at the end of the file, which may still be on its way.
 * @param {Part[]} parts
 * @param {(done: number) => void} onReading
 */
async function wholeFile(parts, onReading) {
  const lengthOf = (/** @type {Part[]} */ some) => some.reduce((sum, part) => sum + part.length, 0);
  while (document.readyState === "loading") {
    const arrived = parts.filter((part) => document.getElementById(`part-${part.name}`)?.nextSibling);
    onReading(lengthOf(arrived) / lengthOf(parts));
    await new Promise((resolve) => {
      document.addEventListener("readystatechange", resolve, { once: true });
      setTimeout(resolve, READING_POLL_MS);
    });
  }
}

/** @implements {Transport} */
export class InWorker {
  /** @type {Worker | undefined} */
  #worker;
  #isReady = false;
  /** @type {Job[]} */
  #waiting = [];
  /** @type {Job | undefined} */
  #running;
  /** How long a start takes, and so how long a cancelled job may go on before a restart is the quicker way. */
  #patience = LEAST_PATIENCE_MS;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #restarting;
  #contents;

  /**
   * @param {Contents} contents
   * @param {(done: number) => void} onLoading
   */
  constructor(contents, onLoading) {
    this.#contents = contents;
    const onStarting = (/** @type {number} */ done) => onLoading(READING_SHARE + done * (1 - READING_SHARE));
    const read = wholeFile(contents.parts, (done) => onLoading(done * READING_SHARE));
    this.ready = read.then(() => this.#start(onStarting));
  }

  /**
   * @param {Uint8Array} packet
   * @param {RequestOptions} options
   * @returns {Promise<Packet>}
   */
  send(packet, options) {
    const { signal } = options;
    /** @type {() => void} */
    let cancel;
    return new Promise((resolve, reject) => {
      const job = { packet, options, resolve, reject };
      cancel = () => this.#cancel(job);
      signal?.addEventListener("abort", cancel);
      this.#waiting.push(job);
      this.#next();
    }).finally(() => signal?.removeEventListener("abort", cancel));
  }

  /**
   * @param {(done: number) => void} onLoading
   * @returns {Promise<void>}
   */
  async #start(onLoading) {
    const began = performance.now();
    try {
      const parts = this.#contents.parts.map((part) => ({ ...part, text: textOf(part) }));
      if (parts.some((part) => part.text.length !== part.length)) throw new Error("The file is cut short");
      const worker = new Worker(this.#contents.worker, { type: "module" });
      this.#worker = worker;
      await new Promise((resolve, reject) => {
        worker.onerror = (event) => reject(event.message);
        worker.onmessage = ({ data }) => {
          if (data.loading) onLoading(data.loading);
          if (data.broken) reject(data.broken);
          if (data.ready) resolve(undefined);
        };
        worker.postMessage({ parts });
      });
      worker.onerror = (event) => this.#onMessage(worker, { broken: String(event.message) });
      worker.onmessage = ({ data }) => this.#onMessage(worker, data);
    } catch (reason) {
      const error = new EngineError("no-engine", String(reason));
      this.#stop();
      for (const job of this.#waiting.splice(0)) job.reject(error);
      throw error;
    }
    this.#patience = Math.max(LEAST_PATIENCE_MS, performance.now() - began);
    this.#isReady = true;
    this.#next();
  }

  #stop() {
    clearTimeout(this.#restarting);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#running = undefined;
    this.#isReady = false;
  }

  #restart() {
    this.#stop();
    // Those who wait are told of a failure.
    this.#start(() => {}).catch(() => {});
  }

  #next() {
    if (!this.#worker && document.readyState !== "loading" && this.#waiting.length) {
      // An earlier start failed, or the first is about to begin.
      this.ready.catch(() => {}).then(() => this.#worker || this.#restart());
    }
    if (!this.#isReady || this.#running) return;
    this.#running = this.#waiting.shift();
    if (this.#running) this.#worker?.postMessage({ request: this.#running.packet });
  }

  /** @param {Job} job */
  #cancel(job) {
    job.reject(job.options.signal?.reason);
    this.#waiting = this.#waiting.filter((other) => other !== job);
    if (job !== this.#running) return;
    this.#worker?.postMessage({ cancel: true });
    this.#restarting = setTimeout(() => this.#restart(), this.#patience);
  }

  /**
   * @param {Worker} worker
   * @param {{progress?: Uint8Array, picture?: Uint8Array, reply?: Uint8Array | null, broken?: string}} message
   */
  #onMessage(worker, { progress, picture, reply, broken }) {
    const job = this.#running;
    if (worker !== this.#worker) return;
    if (progress && !job?.options.signal?.aborted) {
      const [stage, done, total] = whole(progress).header.progress;
      job?.options.onProgress?.(stage, done, total);
    }
    if (picture) drawPicture(whole(picture)).then((drawn) => worker.postMessage({ picture: drawn }));
    if (broken) {
      job?.reject(new EngineError("failure", broken));
      this.#restart();
    }
    if (reply !== undefined) {
      clearTimeout(this.#restarting);
      if (reply) job?.resolve(whole(reply));
      this.#running = undefined;
      this.#next();
    }
  }
}
