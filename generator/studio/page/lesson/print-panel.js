/** Printing and saving. */

import { useApp } from "../context.js";
import { addressOf, download } from "../files.js";
import { Form } from "../forms/form.js";
import { Icon } from "../icons.js";
import { html, useEffect, useState } from "../vendor/htm-preact.mjs";
import { Button, Problems } from "../widgets.js";
import { tabOf } from "./tabs.js";

/** @import { Lesson } from "../state/lesson.js" */
/** @import { Problem, View } from "../types.js" */

/**
 * @typedef {object} Advice
 * @property {number} pages
 * @property {string} card The numbers of the pages that go on card.
 * @property {number} cardCount
 * @property {boolean} twoSided
 * @property {string} exception In words: which pages of a one-sided file are printed on both sides.
 * @property {boolean} keys
 * @property {boolean} checkers
 */

const MOST_PROBLEMS_TOLD = 3;

/** @type {WeakSet<Lesson>} A second click while a file is being made must not make two. */
const making = new WeakSet();
/** The last PDF stays until the next, since a tab that shows it may still need it. */
let lastPdf = "";

/**
 * Saves one of the lesson's files, and says how to print it.
 * @param {Lesson} lesson
 * @param {{part: string, only?: string, ending?: string}} wanted
 * @param {boolean} [besides] It goes with the PDF just saved, whose advice stays on show.
 */
export async function makeFile(lesson, wanted, besides = false) {
  const { app } = lesson;
  let view = besides ? app.notice?.view : undefined;
  if (making.has(lesson)) return;
  making.add(lesson);
  app.tell(null);
  const reply = await lesson.watched(app.say("work.file"), "printing.make", { ...wanted, name: lesson.name });
  making.delete(lesson);
  if (!reply) return;
  const [made] = Object.entries(reply.files);
  if (!made) {
    app.tell({ text: app.say("print.failed"), problems: reply.data.problems.slice(0, MOST_PROBLEMS_TOLD), passing: true });
    return;
  }
  const [name, bytes] = made;
  download(name, bytes);
  if (wanted.part === "pupils") {
    URL.revokeObjectURL(lastPdf);
    lastPdf = addressOf(name, bytes);
    view = html`<${Printed} lesson=${lesson} only=${wanted.only} address=${lastPdf} advice=${reply.data.advice} />`;
  }
  app.tell({ text: app.say("print.saved", { name }), view, passing: true });
}

/** @param {Lesson} lesson */
export async function saveLesson(lesson) {
  const { app } = lesson;
  const reply = await lesson.watched(app.say("work.file"), "saving.save", { name: lesson.name });
  const [made] = Object.entries(reply?.files ?? {});
  if (made) download(...made);
  if (reply)
    app.tell(made ? { text: app.say("print.saved", { name: made[0] }) } : { problems: reply.data.problems });
}

/**
 * What comes after the pupils' PDF. The keys are offered here too, for a teacher who never opens the Print tab.
 * @param {{lesson: Lesson, only?: string, address: string, advice: Advice}} props
 */
function Printed({ lesson, only, address, advice }) {
  const { say } = useApp();
  return html`
    <${HowToPrint} advice=${advice} />
    <div class="row">
      <a class="button" href=${address} target="_blank"><${Icon} name="print" />${say("print.open")}</a>
      ${advice.keys && html`
        <${Button} id="also-keys" icon="key" onClick=${() => makeFile(lesson, { part: "keys", only }, true)}>
          ${say("print.also-keys")}<//>`}
      ${advice.checkers && html`
        <${Button} id="also-checkers" icon="check"
          onClick=${() => makeFile(lesson, { part: "checkers", ending: ".html" }, true)}>
          ${say("print.also-checkers")}<//>`}
    </div>`;
}

/** @param {{advice?: Advice}} props */
function HowToPrint({ advice }) {
  const { say } = useApp();
  return html`
    <ul class="advice">
      <li><${Icon} name="print" /><span><strong>
        ${say("print.true-size")}</strong> ${say("print.not-fit")}</span></li>
      ${advice?.card && html`
        <li><${Icon} name="scissors" /><span>
          ${say("print.card", { n: advice.cardCount, pages: advice.card })}</span></li>`}
      ${advice && html`
        <li><${Icon} name="pages" /><span>
          ${say(advice.twoSided ? "print.two-sided" : "print.one-sided")} ${advice.exception}</span></li>`}
    </ul>`;
}

/**
 * What there is to print, asked again whenever the lesson has changed.
 * @param {Lesson} lesson
 */
function useSummary(lesson) {
  const { say, language } = useApp();
  const [summary, setSummary] = useState(/** @type {{advice?: Advice, problems?: Problem[]}} */ ({}));
  useEffect(() => {
    let wanted = true;
    lesson.watched(say("work.sheets"), "printing.summary", {}, true).then((reply) => {
      if (wanted) setSummary(reply?.data ?? {});
    });
    return () => void (wanted = false);
  }, [lesson.text, language]);
  useEffect(() => () => lesson.dropPassingWork(say("work.sheets")), []);
  return summary;
}

/** @param {{lesson: Lesson}} props */
export function PrintPanel({ lesson }) {
  const app = useApp();
  const { say, words } = app;
  const { advice, problems } = useSummary(lesson);
  const options = words.options.filter((option) => tabOf(option) === "print");
  /**
   * @param {string} label
   * @param {Parameters<typeof makeFile>[1]} wanted
   */
  const maker = (label, wanted, look = "") => html`
    <${Button} id=${`make-${wanted.part}${wanted.ending?.replace(".", "-") ?? ""}`} icon="save" look=${look}
      onClick=${() => makeFile(lesson, wanted)}>${label}<//>`;
  const newVersions = () => {
    const seed = BigInt(/^-?\d+$/.test(lesson.values.seed) ? lesson.values.seed : 1) + 1n;
    lesson.edit({ op: "set", path: ["seed"], value: String(seed) });
    app.tell({ text: say("print.new-versions-made", { number: String(seed) }), passing: true });
  };
  return html`
    <${Problems} problems=${problems} />
    <div class="note stack">
      <div class="row">
        <div class="grow">
          <h2>${say("print.pupils")}</h2>
          <p class="hint" id="page-count">${advice ? say("print.pages", { n: advice.pages }) : "…"}</p>
        </div>
        ${maker(say("print.download"), { part: "pupils" }, "primary")}
      </div>
      <${HowToPrint} advice=${advice} />
    </div>
    ${advice?.keys && html`<${Offer} name="keys">${maker("PDF", { part: "keys" })}<//>`}
    ${advice?.checkers && html`
      <${Offer} name="checkers">
        ${maker(say("print.web-page"), { part: "checkers", ending: ".html" })}
        ${maker("PDF", { part: "checkers", ending: ".pdf" })}
      <//>`}
    ${lesson.values["pdf-per-pupil"] === "true" && html`
      <${Offer} name="each">${maker("ZIP", { part: "each" })}<//>`}
    <${Reprint} lesson=${lesson} />
    <${Offer} name="new-versions">
      <${Button} id="new-versions" icon="shuffle" disabled=${!lesson.readable} onClick=${newVersions}>
        ${say("print.deal")}<//>
    <//>
    <${Offer} name="lesson">
      <${Button} id="save-lesson" icon="save" onClick=${() => saveLesson(lesson)}>
        ${say("print.save")}<//>
    <//>
    <${Offer} name="all">${maker("ZIP", { part: "all" })}<//>
    ${lesson.readable && html`
      <${Form} lesson=${lesson} options=${options} owner=${lesson.values} at=${[]} />`}`;
}

/** @param {{name: string, children: View}} props */
function Offer({ name, children }) {
  const { say } = useApp();
  return html`
    <div class="offer" role="group" aria-labelledby=${`offer-${name}`}>
      <div><h3 id=${`offer-${name}`}>${say(`print.${name}`)}</h3><p class="hint">
        ${say(`print.${name}-help`)}</p></div>
      <div class="actions">${children}</div>
    </div>`;
}

/**
 * One pupil's sheets again: by name, or by the code in the corner of a sheet.
 * @param {{lesson: Lesson}} props
 */
function Reprint({ lesson }) {
  const { say } = useApp();
  const [typed, setTyped] = useState("");
  const names = [...new Set(lesson.preview.pupils.map((pupil) => pupil.name))];
  const only = names.length && !names.includes(typed) ? names[0] : typed;
  const changed = (/** @type {any} */ event) => setTyped(event.target.value);
  return html`
    <div class="offer whole" role="group" aria-labelledby="offer-reprint">
      <div>
        <h3 id="offer-reprint">${say("print.reprint")}</h3>
        <label class="hint" for="reprint">
          ${say(names.length ? "print.reprint-name" : "print.reprint-code")}</label>
      </div>
      <div class="actions">
        ${names.length
            ? html`
              <select id="reprint" value=${only} onChange=${changed}>
                ${names.map((name) => html`<option value=${name}>${name}</option>`)}
              </select>`
            : html`<input id="reprint" data-own-undo autocomplete="off" value=${typed} onInput=${changed} />`}
        <${Button} id="make-reprint" icon="save" disabled=${!only.trim()}
          onClick=${() => makeFile(lesson, { part: "pupils", only })}>PDF<//>
      </div>
    </div>`;
}
