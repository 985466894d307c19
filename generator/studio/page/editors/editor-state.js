// The state of an editor's dialog: its work as a draft, its own undo, and its ways out.

import { useApp } from "../context.js";
import { controlId } from "../forms/controls.js";
import { useDraft } from "../state/drafts.js";
import { History } from "../state/history.js";
import { useState } from "../vendor/htm-preact.mjs";

/** @import { Path } from "../types.js" */

/**
 * @template Given, Work
 * @typedef {object} Editor
 * @property {Given} given What it was opened with.
 * @property {Work} work
 * @property {boolean} isChanged
 * @property {() => boolean} isLatest Whether `work` still is, after a wait for Python.
 * @property {(change: (work: Work) => Partial<Work>, step?: boolean | string) => void} change `step` is false if it is
 *   no new step to undo, or names the field in which it was typed.
 * @property {(direction: "undo" | "redo") => boolean} canTravel
 * @property {(direction: "undo" | "redo") => void} travel
 * @property {() => void} close For when the work has gone into the lesson.
 * @property {() => Promise<void>} cancel Asks first, if there is work to lose.
 */

/**
 * The editor of the option at `path`, or null while it is closed, and the function that opens it. From its first
 * change it is a draft, so it is open again after Back or a reload.
 * @template Given, Work
 * @param {Path} path
 * @param {(given: Given, work: Work) => boolean} [holdsNames] whether the work has pupils' names in it
 * @returns {[Editor<Given, Work> | null, (given: Given, work: Work) => void]}
 */
export function useEditor(path, holdsNames) {
  const app = useApp();
  /** @typedef {{given: Given, work: Work} | null} State */
  const [unchanged, setUnchanged] = useState(/** @type {State} */ (null));
  /** @type {State} */
  const shown = app.lesson?.drafts.get(controlId(path))?.value ?? unchanged;
  const names = Boolean(shown && holdsNames?.(shown.given, shown.work));
  const [draft, setDraft] = useDraft(controlId(path), /** @type {State} */ (null), { path, dialog: true, names });
  const [history, setHistory] = useState(() => /** @type {History<Work>} */ (new History()));
  const open = (/** @type {Given} */ given, /** @type {Work} */ work) => setUnchanged({ given, work });
  const state = draft ?? unchanged;
  if (!state) return [null, open];

  const close = () => {
    setUnchanged(null);
    setDraft(null);
    setHistory(new History());
  };
  /** @type {Editor<Given, Work>} */
  const editor = {
    ...state,
    isChanged: draft !== null,
    isLatest: () => (app.lesson?.drafts.get(controlId(path))?.value ?? null) === draft,
    change: (change, step = true) =>
      setDraft((last) => {
        const { given, work } = last ?? state;
        const next = { given, work: { ...work, ...change(work) } };
        if (step) history.note(work, step === true ? "" : step);
        // Only looking around is no work.
        if (step || last) return next;
        setUnchanged(next);
        return null;
      }),
    canTravel: (direction) => history.canTravel(direction),
    travel: (direction) => {
      const work = history.travel(direction, state.work);
      if (work) setDraft({ given: state.given, work });
    },
    close,
    cancel: async () => {
      if (!draft || (await app.confirmLoss())) close();
    },
  };
  return [editor, open];
}
