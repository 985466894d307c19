/** The live page, and the means to leaf through the lesson. */

import { useApp } from "../context.js";
import { Icon } from "../icons.js";
import { EngineProgress } from "../screens/frame.js";
import { errorsIn } from "../state/values.js";
import { useTaskDialogs } from "../tasks/dialogs.js";
import { WhoseList } from "../tasks/list.js";
import { TasksOnPage } from "../tasks/on-page.js";
import { html, useState } from "../vendor/htm-preact.mjs";
import { Button, Rods } from "../widgets.js";
import { materialNames } from "./materials-panel.js";
import { withLabels } from "./tabs.js";

/** @import { Lesson } from "../state/lesson.js" */
/** @import { Work } from "../state/workload.js" */
/** @import { Problem } from "../types.js" */

/** @param {{lesson: Lesson, onShow: (problem: Problem) => void}} props */
export function Desk({ lesson, onShow }) {
  const { say, words } = useApp();
  const { preview } = lesson;
  const { shown } = preview;
  const [large, setLarge] = useState(false);
  const [taskDialog, openForm] = useTaskDialogs(lesson);
  const errors = errorsIn(preview.problems).map((problem) => withLabels(problem, lesson, words));
  /** @param {KeyboardEvent} event */
  const arrow = (event) => {
    const step = /** @type {const} */ ({ ArrowLeft: -1, ArrowRight: 1 })[event.key];
    const next = step && preview.neighbour(step);
    if (next) preview.go(next);
  };
  return html`
    <section class="desk" aria-label=${say("desk.title")}>
      <div id="preview" class=${`${large ? "large" : ""} ${preview.behind ? "behind" : ""}`} tabindex="0"
        role="group"
        aria-label=${say("desk.page-keys")} aria-busy=${lesson.busy} onKeyDown=${arrow}
        onClick=${(/** @type {Event} */ event) => event.target === event.currentTarget && preview.choose(null)}>
        ${shown && html`
          <div class="live-page">
            <img src=${shown.address} alt=${shown.heading} style=${`--shape: ${shown.width / shown.height}`}
              onClick=${() => (preview.chosen === null ? setLarge(!large) : preview.choose(null))} />
            <${TasksOnPage} lesson=${lesson} onForm=${openForm} />
          </div>`}
        ${!shown && html`<${Waiting} lesson=${lesson} />`}
      </div>
      <${Leafing} lesson=${lesson} large=${large} onZoom=${() => setLarge(!large)} />
      <div class="over-desk">
        ${errors.length > 0 && html`
          <div class="problem" id="desk-error" role="alert">
            <${Icon} name="warning" />
            <p class="grow"><strong>${errors[0].cause}</strong>${shown && preview.behind && say("desk.behind")}</p>
            ${errors[0].ofEngine
                ? html`<${Button} onClick=${() => preview.go({})}>${say("work.again")}<//>`
                : html`<${Button} onClick=${() => onShow(errors[0])}>${say("desk.show-error")}<//>`}
          </div>`}
        ${preview.cancelled && !lesson.busy && html`
          <div class="working stopped">
            <p class="grow">${say("work.cancelled")}</p>
            <${Button} onClick=${() => preview.go({})}>${say("work.again")}<//>
          </div>`}
        ${lesson.work.all.length > 0 && html`
          <${Working} key=${lesson.work.all[0]} work=${lesson.work.all[0]} lesson=${lesson} />`}
      </div>
      ${taskDialog}
    </section>`;
}

/**
 * Until the first page comes: the gallery's picture of it, blurred.
 * @param {{lesson: Lesson}} props
 */
function Waiting({ lesson }) {
  const { start, pictures } = useApp();
  // Where pictures must be asked for, the page itself comes as soon.
  const picture = start.pictures.length ? pictures.of(lesson.keeper.origin)[0] : undefined;
  return html`
    <div class="waiting" style=${picture && `--picture: url(${picture})`}>
      ${lesson.busy && html`<div><${Rods} busy /><${EngineProgress} /></div>`}
    </div>`;
}

/**
 * It fades in late, so that quick work shows nothing.
 * @param {{work: Work, lesson: Lesson}} props
 */
function Working({ work, lesson }) {
  const { say, loaded } = useApp();
  if (loaded < 1 && !lesson.preview.shown) return null;
  const { progress } = work;
  const done = progress && progress.total > 1 ? { value: progress.done, max: progress.total } : {};
  return html`
    <div class="working" id="working">
      <label class="grow">${work.label}<progress key=${"value" in done} ...${done} /></label>
      <${Button} onClick=${() => lesson.work.cancel()}>${say("common.cancel")}<//>
    </div>`;
}

/** @param {{lesson: Lesson, large: boolean, onZoom: () => void}} props */
function Leafing({ lesson, large, onZoom }) {
  const { say, words, start } = useApp();
  const { preview } = lesson;
  const { shown, wanted } = preview;
  const sheets = preview.sheets[wanted.material] ?? [];
  const mixed = new Set(sheets.map((sheet) => sheet.language)).size > 1;
  /**
   * @param {{names: string, language: string}} sheet
   * @param {number} index
   */
  const sheetName = ({ names, language }, index) => {
    const name = names || say("desk.sheet", { number: index + 1, total: sheets.length });
    return mixed ? `${name} (${start.languages[language].name})` : name;
  };
  /** @param {import("../state/preview.js").Shown} page */
  const position = ({ spot, pages }) => {
    if (pages === 1 && sheets.length > 1 && !spot.marking) return `${spot.sheet + 1} / ${sheets.length}`;
    return say("desk.page", { number: spot.page + 1, total: pages });
  };
  /** @param {boolean} marking */
  const showsKey = (marking) => wanted.key && Boolean(wanted.marking) === marking;
  /** @param {boolean} marking */
  const toggleKey = (marking) => preview.go({ key: !showsKey(marking), marking, page: 0 });
  /** @param {1 | -1} step */
  const turner = (step) => {
    const next = preview.neighbour(step);
    const [icon, name] = step > 0 ? ["right", "next"] : ["left", "previous"];
    return html`
      <${Button} id=${`${name}-page`} icon=${icon} label=${say(`desk.${name}`)} look="turner" disabled=${!next}
        onClick=${() => next && preview.go(next)} />`;
  };
  return html`
    <div class="leafing">
      <div class="contents" role="group" aria-label=${say("tabs.materials")}>
        ${materialNames(lesson.materials, words).map((name, index) => html`
          <button type="button" aria-pressed=${index === wanted.material}
            onClick=${() => preview.showMaterial(index)}>
            <span class="grow">${name}</span>
            ${preview.sheets[index] && html`<span class="count">×${preview.sheets[index].length}</span>`}
          </button>`)}
      </div>
      <select id="sheet" aria-label=${say("desk.whose")} value=${wanted.sheet} hidden=${sheets.length < 2}
        onChange=${(/** @type {any} */ event) => preview.go({ sheet: Number(event.target.value), page: 0 })}>
        ${sheets.map((sheet, index) => html`<option value=${index}>${sheetName(sheet, index)}</option>`)}
      </select>
      <div class="turners" data-repeats>
        ${turner(-1)}
        <span id="page-number" class="grow">
          ${shown && position(shown)}
        </span>
        ${turner(1)}
      </div>
      ${preview.tasks?.material === wanted.material && html`
        <${Button} id="add-task" icon="add" disabled=${!preview.canCompose} onClick=${() => preview.pick(true)}>
          ${say("task.add")}<//>
        <p class="hint wide-only">${say("task.hint")}</p>
        <${WhoseList} lesson=${lesson} />`}
      ${shown?.hasKey && html`
        <${Button} id="show-key" icon="key" look="turner" aria-pressed=${showsKey(false)}
          onClick=${() => toggleKey(false)}>${say("desk.key")}<//>`}
      ${shown?.hasMarking && html`
        <${Button} id="show-marking" icon="check" look="turner" aria-pressed=${showsKey(true)}
          onClick=${() => toggleKey(true)}>${say("task.marking")}<//>`}
      <${Button} id="zoom" icon="zoom" look="turner" aria-pressed=${large} onClick=${onZoom}>
        ${say("desk.zoom")}<//>
      ${shown?.half && html`<p class="print-note" id="half-note"><${Icon} name="scissors" />${say("task.half")}</p>`}
      ${shown?.paper && html`
        <p class="print-note" id="paper-note"><${Icon} name="print" />${say("desk.paper", { paper: shown.paper })}</p>`}
      ${shown?.card && html`<p class="print-note"><${Icon} name="scissors" />${say("desk.card")}</p>`}
    </div>`;
}
