/** Printing and saving. */

import { useApp } from "../context.js";
import { Form } from "../forms/form.js";
import { html, useEffect, useState } from "../vendor/htm-preact.mjs";
import { Button, Problems } from "../widgets.js";
import { materialNames } from "./materials-panel.js";
import { PaperAdvice, TrueSize } from "./saved-notice.js";
import { tabOf } from "./tabs.js";

/** @import { Lesson } from "../state/lesson.js" */
/** @import { Problem, View } from "../types.js" */
/** @import { Wanted } from "../state/saves.js" */
/** @import { Advice } from "./saved-notice.js" */

/**
 * What there is to print, asked again whenever the lesson has changed.
 * @param {Lesson} lesson
 */
function useSummary(lesson) {
  const { say, language } = useApp();
  const [summary, setSummary] = useState(/** @type {{advice?: Advice, problems?: Problem[]}} */ ({}));
  useEffect(() => {
    let wanted = true;
    lesson.work.watch(say("work.sheets"), "printing.summary", {}, { passing: true }).then((reply) => {
      if (wanted) setSummary(reply?.data ?? {});
    });
    return () => void (wanted = false);
  }, [lesson.version, language]);
  useEffect(() => () => lesson.work.dropPassing(say("work.sheets")), []);
  return summary;
}

/**
 * Raises the seed, but only if that gives other sheets.
 * @param {Lesson} lesson
 */
async function dealAgain(lesson) {
  const { say } = lesson.app;
  await lesson.settled();
  const { snapshot } = lesson;
  const reply = await lesson.work.watch(say("work.sheets"), "printing.deal", {}, { snapshot });
  if (!reply) return;
  const { seed, problems } = reply.data;
  if (problems) lesson.tell({ problems });
  else if (!seed) lesson.tell({ text: say("print.nothing-dealt") });
  else {
    const told = say("print.new-versions-made", { number: seed });
    lesson.change({ edits: [{ op: "set", path: ["seed"], value: seed }], told });
  }
}

/**
 * Every row has its place from the start, and what waits for Python comes last, so nothing moves under the pointer.
 * @param {{lesson: Lesson}} props
 */
export function PrintPanel({ lesson }) {
  const { say, words, start } = useApp();
  const { advice, problems } = useSummary(lesson);
  const options = words.options.filter((option) => tabOf(option) === "print");
  /**
   * @param {string} label
   * @param {Wanted} wanted
   * @param {object} [rest] for the button
   */
  const maker = (label, wanted, rest = {}) => html`
    <${Button} id=${`make-${wanted.part}${wanted.ending?.replace(".", "-") ?? ""}`} icon="save"
      onClick=${() => lesson.saves.save(wanted)} ...${rest}>${label}<//>`;
  return html`
    <div class="note stack">
      <div class="row">
        <div class="grow">
          <h2>${say("print.pupils")}</h2>
          <p class="hint" id="page-count">${advice ? say("print.pages", { n: advice.pages }) : "…"}</p>
        </div>
        ${maker(say("print.download"), { part: "pupils" }, { look: "primary" })}
      </div>
      <ul class="advice"><${TrueSize} /></ul>
    </div>
    <${OneLesson} lesson=${lesson} />
    ${start.outputs.map(({ name, endings }) => {
      const absent = Boolean(advice && !advice.outputs.includes(name));
      const label = (/** @type {string} */ ending) => say(ending ? `print.as${ending}` : "print.save");
      return html`
        <${Offer} name=${name} absent=${absent}>
          ${endings.map((ending) => maker(label(ending), { part: name, ending }, { disabled: absent }))}
        <//>`;
    })}
    <${Reprint} lesson=${lesson} />
    <${Offer} name="new-versions">
      <${Button} id="new-versions" icon="shuffle" disabled=${!lesson.readable} onClick=${() => dealAgain(lesson)}>
        ${say("print.deal")}<//>
    <//>
    <${Offer} name="lesson">${maker(say("print.save"), { part: "lesson" }, { id: "save-lesson" })}<//>
    <${Offer} name="all">${maker("ZIP", { part: "all" })}<//>
    ${lesson.readable && html`
      <${Form} lesson=${lesson} options=${options} owner=${lesson.values} at=${[]} />`}
    <ul class="advice" id="paper-advice"><${PaperAdvice} advice=${advice} /></ul>
    <${Problems} problems=${problems} />`;
}

/** @param {{name: string, absent?: boolean, children: View}} props `absent`: the lesson has nothing for it. */
function Offer({ name, absent = false, children }) {
  const { say } = useApp();
  return html`
    <div class=${absent ? "offer absent" : "offer"} role="group" aria-labelledby=${`offer-${name}`}>
      <div>
        <h3 id=${`offer-${name}`}>${say(`print.${name}`)}</h3>
        <p class="hint either"><span>${say(`print.${name}-help`)}</span><span>${say("print.absent")}</span></p>
      </div>
      <div class="actions">${children}</div>
    </div>`;
}

/**
 * What Python calls each material that can be printed alone, and what the teacher does.
 * @param {Lesson} lesson
 * @param {import("../types.js").Words} words
 */
function lessonChoices({ materials }, words) {
  const names = materialNames(materials, words);
  let number = 0;
  return materials.flatMap((material, index) => {
    if (material.kind === "lesson-plan") return [{ value: "plan", label: names[index] }];
    if (material.kind !== "worksheet") return [];
    if (material.lesson === "check") return [{ value: "check", label: names[index] }];
    number += 1;
    return [{ value: String(number), label: `${number}. ${names[index]}` }];
  });
}

/**
 * One lesson of a topic, or of anything else that has several worksheets.
 * @param {{lesson: Lesson}} props
 */
function OneLesson({ lesson }) {
  const { say, words } = useApp();
  const [chosen, setChosen] = useState("1");
  const choices = lessonChoices(lesson, words);
  if (choices.length < 2) return null;
  const alone = choices.some(({ value }) => value === chosen) ? chosen : choices[0].value;
  return html`
    <div class="offer whole" role="group" aria-labelledby="offer-one-lesson">
      <div>
        <h3 id="offer-one-lesson">${say("one-lesson.title")}</h3>
        <label class="hint" for="one-lesson">${say("one-lesson.help")}</label>
      </div>
      <div class="actions">
        <select id="one-lesson" value=${alone} onChange=${(/** @type {any} */ event) => setChosen(event.target.value)}>
          ${choices.map(({ value, label }) => html`<option value=${value}>${label}</option>`)}
        </select>
        <${Button} id="make-one-lesson" icon="save" onClick=${() => lesson.saves.save({ part: "pupils", alone })}>
          PDF<//>
      </div>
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
          onClick=${() => lesson.saves.save({ part: "pupils", only })}>PDF<//>
      </div>
    </div>`;
}
