/**
 * The small pictures of ready configs and kinds. The single file carries them; the server draws them
 * when asked.
 */

/** @import { App } from "../app.js" */

export class Pictures {
  /** @type {Map<string, string[]>} */
  #drawn = new Map();
  /** @type {Map<string, {subject: string, language: string}>} */
  #wanted = new Map();
  #drawing = false;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /**
   * The addresses of those that there are by now.
   * @param {string} subject a ready config's name, or `kind:NAME`
   */
  of(subject) {
    const { start, words, language } = this.app;
    if (start.pictures.length) return (words.pictures[subject] ?? []).map((place) => start.pictures[place]);
    const key = `${language} ${subject}`;
    if (subject && !this.#drawn.has(key)) {
      this.#wanted.set(key, { subject, language });
      this.#draw();
    }
    return this.#drawn.get(key) ?? [];
  }

  /** A screen that has been left needs no more of its pictures. */
  forgetWanted() {
    this.#wanted.clear();
  }

  /** One at a time, so that a lesson's own requests get their turn. */
  async #draw() {
    if (this.#drawing) return;
    this.#drawing = true;
    for (const [key, wanted] of this.#wanted) {
      const reply = await this.app.request("pictures.draw", wanted).catch(() => null);
      this.#drawn.set(key, reply?.data.pictures ?? []);
      this.#wanted.delete(key);
      this.app.changed();
    }
    this.#drawing = false;
  }
}
