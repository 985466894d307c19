/** The studio as a whole: its language, its engine, which screen is open, and what it has to tell. */

import { Watched } from "./context.js";
import { connect } from "./engine/index.js";
import { Lesson } from "./state/lesson.js";
import { browserLanguage, speaker } from "./state/phrases.js";
import { Pictures } from "./state/pictures.js";
import { Shelf } from "./state/shelf.js";

/** @import { Source } from "./state/lesson.js" */
/** @import { Files, Problem, Request, Say, Start, View } from "./types.js" */

/**
 * @typedef {object} Notice
 * @property {string} [text]
 * @property {Problem[]} [problems]
 * @property {View} [view]
 * @property {boolean} [passing] It is about the lesson as it is now, and goes when that changes.
 */

const LANGUAGE_SETTING = "rodprint.language";
const KEPT_LESSON = "lesson/";

export class App extends Watched {
  shelf = new Shelf();
  pictures = new Pictures(this);
  /** @type {"home" | "results" | "lesson"} */
  screen = "home";
  /** @type {Lesson | null} */
  lesson = null;
  /** @type {Notice | null} */
  notice = null;
  /** @type {Files} The pupils' games that were opened elsewhere, until the results screen is left. */
  games = {};
  /** How much of the engine has started, from 0 to 1. */
  loaded = 0;
  /** @type {Problem | null} Why it did not. */
  failure = null;
  language = "en";
  /** @type {Say} */
  say = (key) => key;
  /** @type {ReturnType<typeof connect> | undefined} */
  #engine;
  /** The end of the address, as it was when it was last followed. */
  #address = "";

  /** @param {Start} start */
  constructor(start) {
    super();
    this.start = start;
    const known = Object.keys(start.languages);
    const stored = storedLanguage();
    this.#speak(known.includes(stored) ? stored : browserLanguage(known));
  }

  /** The forms and the gallery, in the page's language. */
  get words() {
    return this.start.languages[this.language];
  }

  startEngine() {
    if (this.#engine) return this.#engine;
    this.#engine = connect(this.start.engine.requestBytes, (done) => {
      this.loaded = done;
      this.changed();
    });
    this.#engine.ready.catch((error) => {
      this.failure = this.explain(error);
      this.changed();
    });
    return this.#engine;
  }

  /** @type {Request} */
  request = (name, data = {}, files = {}, options = {}) => {
    return this.startEngine().request(name, { language: this.language, ...data }, files, options);
  };

  /**
   * A request's failure, in the shape of any other problem.
   * @param {any} error
   * @returns {Problem}
   */
  explain(error) {
    const code = typeof error?.code === "string" ? error.code : "failure";
    const fix = code === "failure" ? String(error?.message ?? "") : "";
    return { code, cause: this.say(`engine.${code}`), fix, file: "", line: 0, column: 0, ofEngine: true };
  }

  /** @param {Notice | null} notice */
  tell(notice) {
    this.notice = notice;
    this.changed();
  }

  /**
   * An open lesson that was in the page's language goes on following it.
   * @param {string} language
   */
  switchLanguage(language) {
    const { lesson } = this;
    const follows = lesson?.readable && lesson.values.language === this.language;
    this.#speak(language);
    try {
      localStorage.setItem(LANGUAGE_SETTING, language);
    } catch {
      // The choice then lasts until the page is closed.
    }
    const quiet = lesson?.keeper.state === "untouched";
    if (lesson && quiet) lesson.name = this.words.gallery[lesson.keeper.origin]?.title ?? lesson.name;
    lesson?.change({ edits: follows ? [{ op: "set", path: ["language"], value: language }] : [], quiet });
    this.tell(null);
  }

  /** Opens what the end of the address names. */
  async follow() {
    const address = location.hash.slice(1);
    if (this.lesson?.keeper.state === "failed" && !confirm(this.say("keeping.leave"))) {
      history.pushState(null, "", `#${this.#address}`);
      return;
    }
    this.#address = address;
    this.notice = null;
    if (Object.hasOwn(this.start.ready, address)) this.#openReady(address);
    else if (address.startsWith(KEPT_LESSON)) await this.#openKept(address.slice(KEPT_LESSON.length));
    else this.#show(address === "results" ? "results" : "home", null);
  }

  /**
   * Once a lesson is kept, a reload must open it, not the ready config that it came from.
   * @param {Lesson} lesson
   */
  noteAddress(lesson) {
    const address = KEPT_LESSON + lesson.keeper.id;
    // A save may end just after the teacher has followed a link, before the new screen is up.
    const left = location.hash.slice(1) !== this.#address;
    this.dispatchEvent(new Event("kept"));
    if (lesson !== this.lesson || left || address === this.#address) return;
    this.#address = address;
    history.replaceState(null, "", `#${address}`);
  }

  /** @param {string} id */
  addressOfKept(id) {
    return `#${KEPT_LESSON}${id}`;
  }

  /**
   * Opens a config, with any files that came with it, or a zip of them, as a new lesson. The pupils' games
   * go to the results.
   * @param {Files} given
   */
  async openFiles(given) {
    const reply = await this.request("saving.open", {}, given).catch((error) => {
      return { data: { problems: [this.explain(error)] }, files: {} };
    });
    if (reply.data.problems) {
      this.tell({ problems: reply.data.problems });
      return;
    }
    if (reply.data.games) {
      this.games = reply.files;
      location.hash = "results";
      return;
    }
    this.notice = null;
    this.#address = KEPT_LESSON;
    history.pushState(null, "", `#${KEPT_LESSON}`);
    this.#open({ name: reply.data.name, text: reply.data.text, files: reply.files }).keeper.save();
  }

  /**
   * @param {File[]} picked
   * @returns {Promise<Files | null>} null if there is nothing to use, and the teacher has been told why
   */
  async read(picked) {
    const size = picked.reduce((sum, file) => sum + file.size, 0);
    if (size > this.start.engine.requestBytes) {
      this.tell({ problems: [this.explain({ code: "too-large" })] });
      return null;
    }
    try {
      const read = picked.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())]);
      return picked.length ? Object.fromEntries(await Promise.all(read)) : null;
    } catch {
      this.tell({ text: this.say("common.unreadable") });
      return null;
    }
  }

  /**
   * `Class kit`, or else `Class kit 2`.
   * @param {string} name
   */
  async freeLessonName(name) {
    const taken = new Set((await this.shelf.all()).map((kept) => kept.name));
    let free = name;
    for (let number = 2; taken.has(free); number += 1) free = `${name} ${number}`;
    return free;
  }

  /** @param {string} language */
  #speak(language) {
    this.language = language;
    this.pictures.forgetWanted();
    this.say = speaker(this.words);
    document.documentElement.lang = language;
  }

  /** @param {string} origin */
  #openReady(origin) {
    const ready = this.start.ready[origin];
    const lesson = this.#open({ ...ready, origin, name: this.words.gallery[origin].title });
    // The text names its language, so that it gives the same pages on any computer.
    if (!ready.values.language) {
      lesson.change({ edits: [{ op: "set", path: ["language"], value: this.language }], quiet: true });
    }
  }

  /** @param {string} id */
  async #openKept(id) {
    const kept = await this.shelf.get(id).catch(() => undefined);
    if (kept) {
      this.#open(kept);
      return;
    }
    this.#show("home", null);
    this.tell({ text: this.say("keeping.not-here") });
  }

  /** @param {Source} source */
  #open(source) {
    const lesson = new Lesson(this, source);
    this.#show("lesson", lesson);
    // Whoever opens it may have a first edit to add.
    queueMicrotask(() => lesson.run());
    return lesson;
  }

  /**
   * @param {App["screen"]} screen
   * @param {Lesson | null} lesson
   */
  #show(screen, lesson) {
    this.lesson?.close();
    this.pictures.forgetWanted();
    if (screen !== "results") this.games = {};
    this.screen = screen;
    this.lesson = lesson;
    this.changed();
  }
}

function storedLanguage() {
  try {
    return localStorage.getItem(LANGUAGE_SETTING) ?? "";
  } catch {
    return "";
  }
}
