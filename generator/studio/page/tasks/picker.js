/** Every type of task as a picture. It opens at once, and Python draws the pictures from the top down. */

import { useApp } from "../context.js";
import { Icon } from "../icons.js";
import { html, useEffect, useState } from "../vendor/htm-preact.mjs";
import { Dialog } from "../widgets.js";
import { pictureAddress } from "./composing.js";

/** @import { Lesson } from "../state/lesson.js" */
/** @import { TaskEdit, TaskType } from "../types.js" */

export const OWN_TASK = "text";

/** The pictures that were drawn last, by type, and what their look depends on. */
let kept = { look: "", pictures: /** @type {Record<string, string>} */ ({}) };

/** @param {{lesson: Lesson, edit: TaskEdit, onChoose: (type: string) => void}} props */
export function Picker({ lesson, edit, onChoose }) {
  const { say, words } = useApp();
  const grade = lesson.preview.tasks?.grade ?? 0;
  const dealt = words.taskTypes.filter(({ name }) => name !== OWN_TASK);
  const usual = dealt.filter(({ grades }) => grades.includes(grade));
  const others = dealt.filter((type) => !usual.includes(type));
  const pictures = usePictures(lesson, edit, [...usual, ...others].map(({ name }) => name));

  /** @param {TaskType} type */
  const card = ({ name, label, grades }) => html`
    <li key=${name}>
      <button type="button" class="task-card" data-type=${name} onClick=${() => onChoose(name)}>
        <span class="task-picture">${pictures[name] && html`<img src=${pictures[name]} alt="" />`}</span>
        <strong>${label}</strong>
        <span class="hint">
          ${say("task.picker.grades", { n: grades.length, grades: [...new Set([grades[0], grades.at(-1)])].join("–") })}
        </span>
      </button>
    </li>`;
  /** @param {TaskType[]} types @param {string} title */
  const byStrand = (types, title) => {
    const Heading = title ? "h4" : "h3";
    return types.length > 0 && html`
      ${title && html`<h3>${title}</h3>`}
      <div class="task-strands">
        ${[...new Set(types.map(({ strand }) => strand))].map((strand) => html`
          <section>
            <${Heading}>${strand}<//>
            <ul class="task-cards">${types.filter((type) => type.strand === strand).map(card)}</ul>
          </section>`)}
      </div>`;
  };
  return html`
    <${Dialog} title=${say("task.add")} wide onClose=${() => lesson.preview.pick(false)}>
      <button type="button" class="task-card own" data-type=${OWN_TASK} autofocus onClick=${() => onChoose(OWN_TASK)}>
        <${Icon} name="edit" />
        <strong>${words.taskTypes.find(({ name }) => name === OWN_TASK)?.label}</strong>
        <span>${say("task.picker.own")}</span>
      </button>
      ${byStrand(usual, say("task.picker.for-grade", { grade }))}
      ${byStrand(others, usual.length ? say("task.picker.others") : "")}
    <//>`;
}

/**
 * @param {Lesson} lesson
 * @param {TaskEdit} edit
 * @param {string[]} types in the order in which they are wanted
 */
function usePictures(lesson, edit, types) {
  const { language, theme, rods, support } = lesson.values;
  const look = JSON.stringify([language ?? lesson.app.language, theme, rods, support, lesson.preview.tasks?.grade]);
  if (kept.look !== look) kept = { look, pictures: {} };
  const { pictures } = kept;
  const [, setDrawn] = useState(0);
  useEffect(() => {
    let isOpen = true;
    const missing = () => types.filter((type) => !(type in pictures));
    (async () => {
      while (isOpen && missing().length) {
        const wanted = missing();
        const reply = await lesson.request("tasks.pictures", { edit, types: wanted }).catch(() => null);
        // A type whose picture fails still has its name, and must not hold up the rest.
        const drawn = reply?.data.pictures ?? { [wanted[0]]: "" };
        for (const [type, svg] of Object.entries(drawn)) pictures[type] = svg && pictureAddress(svg);
        setDrawn((count) => count + 1);
      }
    })();
    return () => void (isOpen = false);
  }, [look]);
  return pictures;
}
