/** What the page and the list of tasks both do. Python works out what an action changes in the lesson's text. */

/** @import { Lesson } from "../state/lesson.js" */
/** @import { Path, TaskAction, TaskEdit, Words } from "../types.js" */

/**
 * @param {Lesson} lesson
 * @returns {Path} of the tasks on show
 */
export function tasksPath({ preview }) {
  return ["materials", preview.wanted.material, "tasks"];
}

/**
 * @param {Lesson} lesson
 * @param {number} place
 * @param {TaskAction} action
 * @returns {TaskEdit}
 */
export function taskEdit(lesson, place, action) {
  return { op: "task", path: tasksPath(lesson), sheet: lesson.preview.wanted.sheet, place, ...action };
}

/**
 * One step to undo. The choice, and with it the page on show, follows the task.
 * @param {Lesson} lesson
 * @param {TaskEdit} edit
 */
export function makeEdit(lesson, edit) {
  const { preview } = lesson;
  let place = edit.place;
  if (edit.do === "move") place = edit.to;
  if (edit.do === "more") place += 1;
  if (edit.do === "remove") place = Math.min(place, (preview.tasks?.rows.length ?? 0) - 2);
  lesson.edit(edit);
  preview.choose(place);
}

/**
 * @param {string} type
 * @param {Words} words
 */
export function typeName(type, words) {
  return words.taskTypes.find(({ name }) => name === type)?.label ?? type;
}

/**
 * For an `img`, in which nothing of the picture can run.
 * @param {string} svg
 */
export function pictureAddress(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
