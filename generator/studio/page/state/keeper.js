/** Saves one lesson to the shelf as it changes. */

import { newId } from "./shelf.js";

/** @import { App } from "../app.js" */
/** @import { Lesson } from "./lesson.js" */

/**
 * Those of a class list in a file are known once the page has been made.
 * @param {Lesson} lesson
 */
function namedPupils({ values, preview }) {
  if (Array.isArray(values.pupils)) return values.pupils.filter((pupil) => pupil.name);
  return values.pupils?.file ? preview.pupils : [];
}

export class Keeper {
  /** @type {"untouched" | "saving" | "saved" | "failed"} */
  state;
  #again = false;
  #named = false;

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
  }

  /** A name that the teacher gives is left as it is, even if another lesson has it. */
  saveName() {
    this.#named = true;
    this.save();
  }

  async save() {
    this.#again = true;
    if (this.state === "saving") return;
    this.state = "saving";
    try {
      while (this.#again) {
        this.#again = false;
        await this.#write();
      }
      this.state = "saved";
      this.app.noteAddress(this.lesson);
    } catch {
      this.state = "failed";
    }
    this.lesson.changed();
  }

  async #write() {
    const { app, lesson } = this;
    if (this.revision === 0) {
      const { name } = lesson;
      const free = await app.freeLessonName(name);
      // The teacher may be typing a name just now.
      if (lesson.name === name && !this.#named) lesson.name = free;
    }
    const saved = await app.shelf.put({
      format: 1,
      id: this.id,
      revision: this.revision + 1,
      name: lesson.name,
      origin: this.origin,
      text: lesson.text,
      files: lesson.files,
      pupils: namedPupils(lesson),
      time: Date.now(),
    });
    if (saved) {
      this.revision += 1;
      return;
    }
    // The other tab keeps the lesson, and this one carries on in a copy.
    this.id = newId();
    this.revision = 0;
    this.#named = false;
    await this.#write();
    app.tell({ text: app.say("keeping.other-tab", { name: lesson.name }) });
  }
}
