/** The studio as a whole: its language, its engine, which screen is open, and what it has to tell. */

import { Watched } from "./context.js";
import { connect } from "./engine/index.js";
import { Navigation } from "./navigation.js";
import { ScreenDrafts } from "./state/drafts.js";
import { Library } from "./state/library.js";
import { NamesConsent } from "./state/names.js";
import { browserLanguage, speaker } from "./state/phrases.js";
import { Pictures } from "./state/pictures.js";
import { Shelf } from "./state/shelf.js";

/** @import { Lesson } from "./state/lesson.js" */
/** @import { Saved } from "./state/saves.js" */
/** @import { Files, Problem, Request, Say, Start, View } from "./types.js" */

/**
 * @typedef {object} Notice
 * @property {string} [text]
 * @property {Problem[]} [problems]
 * @property {View} [view]
 * @property {Saved[]} [saved] files of `about` that have just gone to the downloads
 * @property {Lesson} [about] It is about this lesson as it is now, and goes when that changes.
 *
 * @typedef {{text: string, yes: string, no: string}} Question `yes` is the safe answer, and has the keyboard.
 */

const LANGUAGE_SETTING = "language";
const GRADE_SETTING = "grade";

export class App extends Watched {
  shelf = new Shelf();
  library = new Library(this.shelf);
  pictures = new Pictures(this);
  names = new NamesConsent(this);
  drafts = new ScreenDrafts(this);
  navigation = new Navigation(this);
  /** @type {"waiting" | "home" | "results" | "whiteboard" | "lesson"} */
  screen = "waiting";
  /** @type {Lesson | null} */
  lesson = null;
  /** @type {Notice | null} */
  notice = null;
  /** @type {(Question & {answer: (yes?: boolean) => void}) | null} */
  question = null;
  /** How much of the engine has started, from 0 to 1. */
  loaded = 0;
  /** @type {Problem | null} Why it did not. */
  failure = null;
  language = "en";
  /** The one that the teacher has chosen on the first screen, or 0. */
  grade = Number(this.shelf.setting(GRADE_SETTING)) || 0;
  /** @type {Say} */
  say = (key) => key;
  /** @type {ReturnType<typeof connect> | undefined} */
  #engine;

  /** @param {Start} start */
  constructor(start) {
    super();
    this.start = start;
    const known = Object.keys(start.languages);
    const stored = this.shelf.setting(LANGUAGE_SETTING);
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
   * @param {Question} question
   * @returns {Promise<boolean | undefined>} undefined if it is closed with no answer
   */
  ask(question) {
    this.question?.answer();
    return new Promise((resolve) => {
      const answer = (/** @type {boolean | undefined} */ yes) => {
        this.question = null;
        this.changed();
        resolve(yes);
      };
      this.question = { ...question, answer };
      this.changed();
    });
  }

  /**
   * Whether the teacher agrees to lose some work.
   * @param {string} [text]
   * @param {string} [action] on the button that agrees
   */
  async confirmLoss(text = this.say("drafts.discard-ask"), action = this.say("drafts.discard")) {
    return (await this.ask({ text, yes: this.say("drafts.keep"), no: action })) === false;
  }

  /** Whether closing the page now would lose something. */
  get unsaved() {
    const lessons = this.lesson ? [this.lesson, ...this.library.left] : this.library.left;
    return this.drafts.unsaved || lessons.some(({ keeper, saves }) => keeper.unsaved || saves.busy);
  }

  async removeAll() {
    try {
      await this.library.removeAll();
      this.drafts.restore([]);
      this.names = new NamesConsent(this);
      this.tell({ text: this.say("storage.removed") });
    } catch {
      this.tell({ text: this.say("storage.not-removed") });
    }
    this.dispatchEvent(new Event("kept"));
  }

  /**
   * An open lesson that was in the page's language goes on following it.
   * @param {string} language
   */
  switchLanguage(language) {
    const { lesson } = this;
    const follows = lesson?.readable && lesson.values.language === this.language;
    this.#speak(language);
    this.shelf.putSetting(LANGUAGE_SETTING, language);
    const quiet = lesson?.keeper.state === "untouched";
    if (lesson && quiet) lesson.name = this.words.gallery[lesson.keeper.origin]?.title ?? lesson.name;
    if (follows) lesson.change({ edits: [{ op: "set", path: ["language"], value: language }], quiet });
    else lesson?.change({ edits: [], quiet: true });
    this.tell(null);
  }

  /** @param {number} grade */
  chooseGrade(grade) {
    this.grade = grade;
    this.shelf.putSetting(GRADE_SETTING, String(grade));
    this.changed();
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

  /** @param {string} language */
  #speak(language) {
    this.language = language;
    this.pictures.forgetWanted();
    this.say = speaker(this.words);
    document.documentElement.lang = language;
  }
  /**
   * @param {App["screen"]} screen
   * @param {Lesson | null} lesson
   */
  show(screen, lesson) {
    this.lesson?.close();
    this.library.noteChangeOfScreen(this.lesson, lesson);
    this.pictures.forgetWanted();
    this.screen = screen;
    this.lesson = lesson;
    this.changed();
  }
}
