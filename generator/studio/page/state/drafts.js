/**
 * What has been typed, drawn or played, and is not in a lesson's text. A component that keeps such work with
 * `useDraft` finds it again after another tab, Back or a reload.
 */

import { Watched, useApp, useWatched } from "../context.js";
import { useState } from "../vendor/htm-preact.mjs";
import { newId } from "./shelf.js";
import { isUnder } from "./values.js";

/** @import { App } from "../app.js" */
/** @import { Path } from "../types.js" */

/**
 * @typedef {object} About
 * @property {boolean} [names] It may hold pupils' names, and is stored only if those may be.
 * @property {Path} [path] The option that it is meant for. The lesson opens there, and asks before it makes a
 *   file without it.
 * @property {boolean} [dialog] Its dialog is open for as long as it exists.
 *
 * @typedef {About & {key: string, value: any, stamp?: string}} Held `value` is anything that `structuredClone` takes.
 *   `stamp` tells one write of a screen's draft from another.
 */

export class Drafts extends Watched {
  /** @type {Map<string, Held>} */
  #held = new Map();
  #onChange;

  /** @param {(key: string) => void} onChange stores them */
  constructor(onChange) {
    super();
    this.#onChange = onChange;
  }

  get all() {
    return [...this.#held.values()];
  }

  /** @param {string} key */
  get(key) {
    return this.#held.get(key);
  }

  /** @param {Held[]} stored */
  restore(stored) {
    this.#held = new Map(stored.map((draft) => [draft.key, draft]));
    this.changed();
  }

  /**
   * @param {string} key
   * @param {unknown} value
   * @param {About} [about]
   */
  set(key, value, about = {}) {
    this.#held.set(key, { ...about, key, value });
    this.#onChange(key);
    this.changed();
  }

  /**
   * Removes a draft, and its parts: with `review` goes `review.choices`.
   * @param {string} key
   */
  clear(key) {
    for (const each of this.all.filter((draft) => `${draft.key}.`.startsWith(`${key}.`))) {
      this.#held.delete(each.key);
      this.#onChange(each.key);
    }
    this.changed();
  }

  /** The one that is still to go into the lesson. One in a dialog comes first. */
  get unfinished() {
    const meant = this.all.filter((draft) => draft.path);
    return meant.find((draft) => draft.dialog) ?? meant[0];
  }

  /**
   * Whether an open dialog belongs to the option at `path`, or to one inside it.
   * @param {Path} path
   */
  openUnder(path) {
    return this.all.some((draft) => draft.dialog && isUnder(draft.path, path));
  }
}

/** A browser that refuses storage may refuse this too, and the tabs then have nothing to share. */
function channelToOtherTabs() {
  try {
    return new BroadcastChannel("rodprint-drafts");
  } catch {
    return null;
  }
}

/** The drafts of the screens that are no lesson. Each is stored by itself. */
export class ScreenDrafts extends Drafts {
  /** @type {Map<string, object>} The latest write of each draft that the browser does not yet have. */
  #unkept = new Map();
  /** @type {Map<string, string | undefined>} The stamp that each stored draft had when this tab last saw it. */
  #stamps = new Map();
  #otherTabs = channelToOtherTabs();

  /** @param {App} app */
  constructor(app) {
    super((key) => this.#store(key));
    this.app = app;
    this.loaded = this.#catchUp();
    // Otherwise the next change here would write over what was done in another tab. One that has been asleep
    // may have missed the word.
    this.#otherTabs?.addEventListener("message", () => this.#catchUp());
    addEventListener("focus", () => this.#catchUp());
  }

  async #catchUp() {
    // If the storage fails, the first draft that cannot be stored says so.
    const stored = await this.app.shelf.drafts().catch(() => null);
    if (!stored) return;
    const held = new Map(this.all.map((draft) => [draft.key, draft]));
    const others = new Map(stored.map((draft) => [draft.key, draft]));
    for (const key of new Set([...others.keys(), ...this.#stamps.keys()])) {
      const other = others.get(key);
      if (this.#unkept.has(key) || (this.#stamps.has(key) && this.#stamps.get(key) === other?.stamp)) continue;
      this.#stamps.set(key, other?.stamp);
      if (other) held.set(key, other);
      else held.delete(key);
    }
    this.restore([...held.values()]);
  }

  get unsaved() {
    return this.#unkept.size > 0;
  }

  storeAll() {
    for (const { key } of this.all) this.#store(key);
  }

  /** @param {string} key */
  async #store(key) {
    const { app } = this;
    const draft = this.get(key);
    const write = {};
    this.#unkept.set(key, write);
    try {
      const kept = draft && (!draft.names || app.names.mayKeep()) ? { ...draft, stamp: newId() } : undefined;
      await app.shelf.putDraft(key, kept);
      this.#stamps.set(key, kept?.stamp);
      this.#otherTabs?.postMessage(null);
      if (this.#unkept.get(key) === write) this.#unkept.delete(key);
    } catch {
      if (!draft) this.#unkept.delete(key);
      else app.tell({ text: app.say("keeping.failed") });
    }
  }
}

/**
 * Like `useState`, for the teacher's work. Setting it to `empty` again removes the draft.
 * @template T
 * @param {string} key one of its own in the open lesson, or else among the other screens
 * @param {T} empty
 * @param {About} [about]
 * @returns {[T, (next: T | ((last: T) => T)) => void]}
 */
export function useDraft(key, empty, about) {
  const app = useApp();
  const drafts = app.lesson?.drafts ?? app.drafts;
  useWatched(drafts);
  const read = () => drafts.get(key)?.value ?? empty;
  /** @param {T | ((last: T) => T)} next */
  const write = (next) => {
    const value = next instanceof Function ? next(read()) : next;
    if (value === empty || (isBare(value) && isBare(empty))) drafts.clear(key);
    else drafts.set(key, value, about);
  };
  return [read(), write];
}

/**
 * For a box of text. Spaces alone are shown, but are no work.
 * @param {string} key
 * @param {About} about
 * @returns {[string, (text: string) => void]}
 */
export function useTypedDraft(key, about) {
  const [text, setText] = useDraft(key, "", about);
  const [spaces, setSpaces] = useState("");
  /** @param {string} typed */
  const type = (typed) => {
    setSpaces(typed.trim() ? "" : typed);
    setText(typed.trim() ? typed : "");
  };
  return [text || spaces, type];
}

/**
 * Whether it is `{}` or `[]`.
 * @param {unknown} value
 */
function isBare(value) {
  return (Array.isArray(value) || value?.constructor === Object) && Object.keys(value).length === 0;
}
