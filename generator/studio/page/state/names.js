/** Whether pupils' names may be kept in this browser. */

/** @import { App } from "../app.js" */

const SETTING = "names";

export const IS_LOCAL_FILE = location.protocol === "file:";
/** Firefox gives each local file a storage of its own. Other browsers may give them all the same one. */
export const KEEPS_FILES_APART = navigator.userAgent.includes("Firefox/");

export class NamesConsent {
  /** Whether other pages can read what the studio stores. Only then is there anything to ask. */
  needed = IS_LOCAL_FILE && !KEEPS_FILES_APART;
  /** Whether the question is on show. */
  asking = false;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    /** `yes`, `no`, or empty until the teacher has answered. */
    this.answer = this.needed ? app.shelf.setting(SETTING) : "yes";
  }

  /** For whoever has names to keep. If the teacher has not answered, it puts the question on show. */
  mayKeep() {
    if (!this.answer && !this.asking) {
      this.asking = true;
      this.app.changed();
    }
    return this.answer === "yes";
  }

  /** @param {boolean} allowed */
  decide(allowed) {
    this.answer = allowed ? "yes" : "no";
    this.asking = false;
    const { app } = this;
    app.shelf.putSetting(SETTING, this.answer);
    if (app.lesson && app.lesson.keeper.state !== "untouched") app.lesson.keeper.save();
    for (const { keeper } of app.library.left) {
      if (keeper.withoutNames) keeper.save();
    }
    app.drafts.storeAll();
    app.changed();
  }
}
