// What the editors have in common.

import { useApp } from "../context.js";
import { html, useEffect, useRef, useState } from "../vendor/htm-preact.mjs";

/** @import { Choice, Problem, Reply } from "../types.js" */

/**
 * Python's answer to a question that changes, such as the odds of what is being drawn. One request is under way at a
 * time, and only the latest question waits behind it. The last answer stays until the next has come.
 * @param {string} question names what is asked; empty for nothing
 * @param {(signal: AbortSignal) => Promise<Reply>} ask
 * @returns {{data: any, problems: Problem[], isCurrent: boolean}}
 */
export function useAnswer(question, ask) {
  const app = useApp();
  const [answer, setAnswer] = useState({ question: "", data: /** @type {any} */ (null) });
  const asking = useRef({ question, ask, isBusy: false, stop: new AbortController() }).current;
  Object.assign(asking, { question, ask });
  useEffect(() => () => asking.stop.abort(), []);
  useEffect(() => {
    if (!question || asking.isBusy) return;
    asking.isBusy = true;
    (async () => {
      let asked = "";
      while (asking.question && asked !== asking.question && !asking.stop.signal.aborted) {
        asked = asking.question;
        const reply = await asking
          .ask(asking.stop.signal)
          .catch((error) => ({ data: { problems: [app.explain(error)] } }));
        setAnswer({ question: asked, data: reply.data });
      }
      asking.isBusy = false;
    })();
  }, [question]);
  const problems = answer.data?.problems ?? [];
  return { data: problems.length ? null : answer.data, problems, isCurrent: answer.question === question };
}

/**
 * Work that a button starts. It stops when the component goes.
 * @returns {{isBusy: boolean, problems: Problem[], setProblems: (problems: Problem[]) => void, stop: () => void,
 *   run: (ask: (signal: AbortSignal) => Promise<Reply>) => Promise<Reply | null>}} `run` gives null if it failed
 */
export function useWork() {
  const app = useApp();
  const [isBusy, setBusy] = useState(false);
  const [problems, setProblems] = useState(/** @type {Problem[]} */ ([]));
  const running = useRef(new AbortController());
  const stop = () => running.current.abort();
  useEffect(() => stop, []);
  /** @param {(signal: AbortSignal) => Promise<Reply>} ask */
  const run = async (ask) => {
    stop();
    const own = new AbortController();
    running.current = own;
    setBusy(true);
    setProblems([]);
    try {
      const reply = await ask(own.signal);
      setProblems(reply.data.problems ?? []);
      return reply.data.problems ? null : reply;
    } catch (error) {
      if (!own.signal.aborted) setProblems([app.explain(error)]);
      return null;
    } finally {
      if (running.current === own) setBusy(false);
    }
  };
  return { isBusy, problems, setProblems, stop, run };
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} place
 * @param {Partial<T>} change
 */
export function withChange(items, place, change) {
  return items.map((item, index) => (index === place ? { ...item, ...change } : item));
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} place
 */
export function without(items, place) {
  return items.filter((_, index) => index !== place);
}

/**
 * One that the page finds by itself.
 * @param {string} cause
 * @returns {Problem}
 */
export function ownProblem(cause, warning = false) {
  return { code: "", cause, fix: "", file: "", line: 0, column: 0, warning };
}

/**
 * One colour, or none.
 * @param {{name: string, colors: Choice[], color: string, onChange: (color: string) => void}} props
 */
export function Swatches({ name, colors, color, onChange }) {
  const { say } = useApp();
  const own = color && !colors.some((each) => each.color === color) ? [{ label: color, color }] : [];
  const choices = [{ label: say("editor.usual-color"), color: "" }, ...colors, ...own];
  return html`
    <fieldset class="editor-swatches">
      <legend>${say("editor.color")}</legend>
      ${choices.map(
        (choice) => html`
        <input type="radio" name=${name} aria-label=${choice.label} title=${choice.label}
          class=${choice.color ? "" : "usual"} style=${`--color: ${choice.color || "var(--paper)"}`}
          checked=${choice.color === color} onChange=${() => onChange(choice.color ?? "")} />`,
      )}
    </fieldset>`;
}
