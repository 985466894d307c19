/** The picker and the form of a task, and the way to them. */

import { useApp } from "../context.js";
import { useEditor } from "../editors/editor-state.js";
import { html } from "../vendor/htm-preact.mjs";
import { makeEdit, taskEdit, tasksPath, typeName } from "./composing.js";
import { OWN_TASK, Picker } from "./picker.js";
import { TaskForm } from "./task-form.js";

/** @import { Editor } from "../editors/editor-state.js" */
/** @import { Lesson } from "../state/lesson.js" */
/** @import { TaskEdit, View } from "../types.js" */
/** @import { FormGiven, FormWork } from "./task-form.js" */

/** @typedef {(edit: TaskEdit, type: string, focus: string) => Promise<void>} OpenForm `focus` names a field. */

/**
 * @param {Lesson} lesson
 * @returns {[View, OpenForm]} whichever is open, and the function that opens the form
 */
export function useTaskDialogs(lesson) {
  const app = useApp();
  const { preview } = lesson;
  /** @type {[Editor<FormGiven, FormWork> | null, (given: FormGiven, work: FormWork) => void]} */
  const [editor, open] = useEditor(tasksPath(lesson));

  /** @type {OpenForm} */
  const openForm = async (edit, type, focus) => {
    await lesson.settled();
    const { text } = lesson;
    const reply = await lesson.work.watch(app.say("work.page"), "tasks.form", { edit });
    if (!reply || lesson.text !== text || preview.wanted.material !== edit.path[1]) return;
    if (reply.data.problems) app.tell({ problems: reply.data.problems });
    else open({ ...reply.data, edit, focus, name: typeName(type, app.words) }, { values: {} });
  };

  /** @param {string} type */
  const adding = (type) => {
    const count = preview.tasks?.rows.length ?? 0;
    return taskEdit(lesson, Math.min(count, (preview.chosen ?? count) + 1), { do: "add", type });
  };
  /** @param {string} type */
  const add = (type) => {
    preview.pick(false);
    if (type === OWN_TASK) openForm(adding(type), type, "prompt");
    else makeEdit(lesson, adding(type));
  };

  if (editor) return [html`<${TaskForm} lesson=${lesson} editor=${editor} />`, openForm];
  const picker = preview.picking && html`<${Picker} lesson=${lesson} edit=${adding("")} onChoose=${add} />`;
  return [picker, openForm];
}
