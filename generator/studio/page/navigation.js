/** Opens the screen or the lesson that the address names, and keeps the address true to what is open. */

import { RESULT_FILES, withMore } from "./editors/results.js";
import { Lesson } from "./state/lesson.js";
import { html } from "./vendor/htm-preact.mjs";
import { whiteboardPlace } from "./whiteboard/address.js";

/** @import { App } from "./app.js" */
/** @import { Source } from "./state/lesson.js" */
/** @import { Edit, Files } from "./types.js" */

const KEPT_LESSON = "lesson/";

export class Navigation {
  /** The end of the address, as it was when it was last followed. */
  #address = "";

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /** Opens what the end of the address names. */
  async follow() {
    const address = location.hash.slice(1);
    if (!this.#mayLeave()) {
      history.pushState(null, "", `#${this.#address}`);
      return;
    }
    this.#address = address;
    this.app.notice = null;
    this.app.question?.answer();
    if (Object.hasOwn(this.app.start.ready, address)) this.#openReady(address);
    else if (address.startsWith(KEPT_LESSON)) await this.#openKept(address.slice(KEPT_LESSON.length));
    else if (address === "results") await this.#showWithDrafts("results");
    else if (whiteboardPlace(address)) await this.#showWhiteboard();
    else this.app.show("home", null);
  }

  /** @param {App["screen"]} screen one that may have drafts of its own */
  async #showWithDrafts(screen) {
    const address = this.#address;
    this.app.show("waiting", null);
    await this.app.drafts.loaded;
    if (address === this.#address) this.app.show(screen, null);
  }

  /** From one of its screens to another, it stays open, and so stays full screen. */
  async #showWhiteboard() {
    if (this.app.screen === "whiteboard") this.app.changed();
    else await this.#showWithDrafts("whiteboard");
  }

  /** Which of the whiteboard's screens is open, if any. */
  get whiteboard() {
    return this.app.screen === "whiteboard" ? whiteboardPlace(this.#address) : null;
  }

  /**
   * The text and files of the lesson that has this address, without opening it.
   * @param {string} address
   * @returns {Promise<{text: string, files?: Files} | null | undefined>}
   */
  async sourceAt(address) {
    if (Object.hasOwn(this.app.start.ready, address)) return this.app.start.ready[address];
    return this.app.library.find(address.slice(KEPT_LESSON.length));
  }

  /**
   * Once a lesson is kept, a reload must open it, not the ready config that it came from.
   * @param {Lesson} lesson
   */
  noteAddress(lesson) {
    const address = KEPT_LESSON + lesson.keeper.id;
    // A save may end just after the teacher has followed a link, before the new screen is up.
    const left = location.hash.slice(1) !== this.#address;
    this.app.dispatchEvent(new Event("kept"));
    if (lesson !== this.app.lesson || left || address === this.#address) return;
    this.#address = address;
    history.replaceState(null, "", `#${address}`);
  }

  /**
   * An open lesson shows that it could not be kept. One that has been left needs a way back.
   * @param {Lesson} lesson
   */
  noteUnkept(lesson) {
    if (!this.app.library.left.includes(lesson)) return;
    const view = html`
      <p><a id="unkept-lesson" class="button" href=${this.addressOfKept(lesson.keeper.id)}>
        ${this.app.say("keeping.go-back")}</a></p>`;
    this.app.tell({ text: this.app.say("keeping.failed"), view });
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
    const reply = await this.app.request("saving.open", { nameless: this.app.names.needed }, given).catch((error) => {
      return { data: { problems: [this.app.explain(error)] }, files: {} };
    });
    if (reply.data.problems) {
      this.app.tell({ problems: reply.data.problems });
      return;
    }
    if (reply.data.games) {
      await this.app.drafts.loaded;
      const games = withMore(this.app.drafts.get(RESULT_FILES)?.value ?? {}, reply.files);
      this.app.drafts.set(RESULT_FILES, games, { names: true });
      location.hash = "results";
      return;
    }
    if (!this.#mayLeave()) return;
    this.app.notice = null;
    this.#address = KEPT_LESSON;
    history.pushState(null, "", `#${KEPT_LESSON}`);
    this.#open({ ...reply.data, files: reply.files }).keeper.save();
  }

  #mayLeave() {
    if (this.app.lesson?.keeper.state !== "failed") return true;
    if (!confirm(this.app.say("keeping.leave"))) return false;
    this.app.lesson.keeper.stop();
    return true;
  }

  /** @param {string} origin */
  #openReady(origin) {
    const ready = this.app.start.ready[origin];
    const { title, section, grade } = this.app.words.gallery[origin];
    const lesson = this.#open({ ...ready, origin, name: title });
    /** @type {Edit[]} */
    const edits = [];
    // The text names its language, so that it gives the same pages on any computer.
    if (!ready.values.language) edits.push({ op: "set", path: ["language"], value: this.app.language });
    const takesGrade = section === "grade" && !grade && this.app.grade;
    if (takesGrade) edits.push({ op: "set", path: ["grade"], value: String(this.app.grade) });
    if (edits.length) lesson.change({ edits, quiet: true });
  }

  /** @param {string} id */
  async #openKept(id) {
    const address = this.#address;
    this.app.show("waiting", null);
    const found = await this.app.library.find(id);
    if (address !== this.#address) return;
    if (found instanceof Lesson) {
      found.reopen();
      this.app.show("lesson", found);
      found.run();
    } else if (found) {
      this.#open(found);
    } else {
      this.app.show("home", null);
      this.app.tell({ text: this.app.say(found === null ? "storage.no-answer" : "keeping.not-here") });
    }
  }

  /** @param {Source} source */
  #open(source) {
    const lesson = new Lesson(this.app, source);
    this.app.show("lesson", lesson);
    // Whoever opens it may have a first edit to add.
    queueMicrotask(() => lesson.run());
    return lesson;
  }
}
