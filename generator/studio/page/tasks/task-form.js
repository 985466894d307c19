/** The form of one task, beside the task as it will print. The lesson changes only when it is done. */

import { useApp } from "../context.js";
import { useAnswer, useWork } from "../editors/shared.js";
import { TRAVELS } from "../state/history.js";
import { html, useLayoutEffect, useRef, useState } from "../vendor/htm-preact.mjs";
import { Button, Dialog, Problems } from "../widgets.js";
import { makeEdit, pictureAddress } from "./composing.js";
import { TaskField, fieldId } from "./fields.js";

/** @import { Editor } from "../editors/editor-state.js" */
/** @import { Lesson } from "../state/lesson.js" */
/** @import { Problem, TaskEdit, TaskValues } from "../types.js" */
/** @import { Described, Held } from "./fields.js" */

/**
 * @typedef {object} FormGiven
 * @property {TaskEdit} edit
 * @property {string} name of the type
 * @property {string} focus the field to start in
 * @property {Described[]} fields
 * @property {TaskValues} given what the entry has
 * @property {number} listed how many items it gives one by one
 * @property {boolean} isOwn It is the teacher's own task, of which nothing is dealt.
 * @property {boolean} needsWords We have none for it.
 *
 * @typedef {{values: TaskValues}} FormWork The fields that were changed.
 * @typedef {{picture: string, dealt: TaskValues, same: boolean}} Trial
 */

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** @param {{lesson: Lesson, editor: Editor<FormGiven, FormWork>}} props */
export function TaskForm({ lesson, editor }) {
  const { say } = useApp();
  const { fields, given, listed, name, focus, isOwn, needsWords } = editor.given;
  const { values } = editor.work;
  const all = { ...given, ...values };
  const edit = /** @type {TaskEdit} */ ({ ...editor.given.edit, values });
  const lacksWords = needsWords && !String(all.prompt ?? "").trim();
  const [item, setItem] = useState(0);
  const work = useWork();
  /** @param {AbortSignal} signal */
  const ask = (signal) => lesson.request("tasks.trial", { edit }, {}, { signal });
  const answer = useAnswer(lacksWords ? "" : JSON.stringify(values), ask);
  const trial = useRef(/** @type {Trial | null} */ (null));
  if (answer.data?.picture) trial.current = answer.data;
  const dealt = trial.current?.dealt ?? {};
  /** @type {(Problem & {field?: string})[]} */
  const faults = lacksWords ? [] : [...answer.problems, ...(answer.data?.faults ?? [])];

  /** @param {Described} field */
  const nameOf = ({ key, part }) => (listed && part !== "entry" ? `${item}.${key}` : key);
  const own = fields.filter(({ part }) => part === "own");
  const steering = fields.filter(({ part }) => part === "steering");
  const empty = own.map(nameOf).filter((key) => !all[key]?.length && dealt[key]);
  const isDrill = !listed && Number(all.items) > 1;
  useLayoutEffect(() => void document.getElementById(fieldId(focus || nameOf(own[0] ?? fields[0])))?.focus(), []);

  /** @param {TaskValues} more @param {boolean | string} [step] */
  const set = (more, step) => editor.change((now) => ({ values: { ...now.values, ...more } }), step);
  const done = async () => {
    if (!editor.isChanged) return editor.close();
    if (lacksWords) return editor.cancel();
    const reply = await work.run(ask);
    if (!reply || !editor.isLatest()) return;
    const [fault] = reply.data.faults;
    if (fault) return document.getElementById(fieldId(fault.field))?.focus();
    editor.close();
    makeEdit(lesson, edit);
  };
  /** @param {Described} field */
  const control = (field) => {
    const key = nameOf(field);
    const shown = isOwn && key === "prompt" ? { ...field, label: say("task.form.question"), help: "" } : field;
    const hint = needsWords && key === "prompt" ? "" : dealt[key];
    return html`
      <${TaskField} key=${key} name=${key} field=${shown} value=${all[key] ?? ""} dealt=${hint ?? ""}
        isOwn=${isOwn} problems=${faults.filter((fault) => fault.field === key)} onEnter=${done}
        onChange=${(/** @type {Held} */ value, /** @type {any} */ step) => set({ [key]: value }, step)} />`;
  };
  const [words, ...ofEntry] = fields.filter(({ part }) => part === "entry");
  const unplaced = faults.filter((fault) => !fields.map(nameOf).includes(fault.field ?? ""));
  const actions = html`
    ${TRAVELS.map((travel) => html`
      <${Button} icon=${travel} label=${say(`lesson.${travel}`)} data-repeats disabled=${!editor.canTravel(travel)}
        onClick=${() => editor.travel(travel)} />`)}
    <span class="grow" />
    <${Button} id="task-cancel" look="quiet" onClick=${editor.cancel}>${say("common.cancel")}<//>
    <${Button} id="task-done" look="primary" disabled=${lacksWords} onClick=${done}>${say("common.done")}<//>`;
  return html`
    <${Dialog} title=${name} wide onClose=${done} onTravel=${editor.travel} actions=${actions}>
      <div class="task-form">
        <div class="task-fields">
          ${isOwn && control(words)}
          ${listed > 0 && html`
            <label class="field wide"><span>${say("task.form.item")}</span>
              <select id="task-item" value=${item}
                onChange=${(/** @type {any} */ event) => setItem(Number(event.target.value))}>
                ${Array.from({ length: listed }, (_, index) => html`<option value=${index}>${letter(index)}</option>`)}
              </select>
            </label>`}
          ${own.map(control)}
          ${ofEntry.map(control)}
          ${!isOwn && control(words)}
          ${steering.length > 0 && html`<h3 class="wide">${say("task.form.steering")}</h3>${steering.map(control)}`}
        </div>
        <div class="task-trial stack" aria-busy=${!lacksWords && !answer.isCurrent}>
          ${trial.current && html`
            <img src=${pictureAddress(trial.current.picture)} alt=${say("task.form.picture")}
              class=${faults.length || lacksWords ? "behind" : ""} />`}
          <${Problems} problems=${unplaced.length ? unplaced : work.problems} />
          ${!isOwn && trial.current && html`
            <p class="hint">${say(trial.current.same ? "task.form.same" : "task.form.dealt")}</p>`}
          ${!isOwn && !isDrill && empty.length > 0 && html`
            <p><${Button} id="task-fill" icon="check" disabled=${!answer.isCurrent}
              onClick=${() => set(Object.fromEntries(empty.map((key) => [key, dealt[key]])))}>
              ${say("task.form.fill")}<//></p>`}
        </div>
      </div>
    <//>`;
}

/**
 * As on the sheet, where aa follows z.
 * @param {number} index
 */
function letter(index) {
  return LETTERS[index % LETTERS.length].repeat(1 + Math.floor(index / LETTERS.length));
}
