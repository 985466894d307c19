/** The control of a material's `tasks`. It reaches every task, also one that is not on the page. */

import { useApp } from "../context.js";
import { html } from "../vendor/htm-preact.mjs";
import { Button } from "../widgets.js";
import { makeEdit, taskEdit, typeName } from "./composing.js";

/** @import { Lesson } from "../state/lesson.js" */
/** @import { ControlProps } from "../types.js" */

/** @param {ControlProps} props */
export function TasksControl({ id, path, value, say }) {
  const app = useApp();
  const lesson = /** @type {Lesson} */ (app.lesson);
  const { preview } = lesson;
  const { tasks, canCompose } = preview;
  const rows = tasks && tasks.material === path[1] ? tasks.rows : [];
  const reset = () => {
    preview.choose(null);
    lesson.change({ edits: [{ op: "remove", path }], told: say("task.usual-told") });
    document.getElementById(`${id}-add`)?.focus();
  };
  /** @param {number} place */
  const remove = (place) => {
    makeEdit(lesson, taskEdit(lesson, place, { do: "remove" }));
    preview.choose(null);
    if (place === rows.length - 1) document.getElementById(`${id}-add`)?.focus();
  };
  return html`
    <div class="task-list" role="group" id=${id} aria-labelledby=${`${id}-label`}>
      <ol>
        ${rows.map(({ number, type }, place) => {
          const name = typeName(type, app.words);
          return html`
            <li>
              <${Button} look="quiet" aria-pressed=${place === preview.chosen} disabled=${!canCompose}
                onClick=${() => preview.choose(place)}><b>${number}</b> ${name}<//>
              <${Button} icon="close" label=${say("common.remove-named", { name: `${number} ${name}` })}
                disabled=${!canCompose || rows.length === 1} onClick=${() => remove(place)} />
            </li>`;
        })}
      </ol>
      ${!rows.length && !lesson.busy && html`<p class="hint">${say("task.unread")}</p>`}
      <div class="row">
        <${Button} id=${`${id}-add`} icon="add" disabled=${!canCompose} onClick=${() => preview.pick(true)}>
          ${say("task.add")}<//>
        ${value !== undefined && html`
          <${Button} id=${`${id}-usual`} look="quiet" onClick=${reset}>${say("task.usual")}<//>`}
      </div>
    </div>`;
}

/**
 * Says so if an edit here does not reach every pupil.
 * @param {{lesson: Lesson}} props
 */
export function WhoseList({ lesson }) {
  const { say } = useApp();
  const { onlyGrade, apart = [] } = lesson.preview.tasks ?? {};
  if (onlyGrade) return html`<p class="print-note">${say("task.only-grade", { grade: onlyGrade })}</p>`;
  return apart.length > 0 && html`<p class="print-note">${say("task.apart", { grades: apart.join(", ") })}</p>`;
}
