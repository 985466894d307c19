/** The tasks of the live page as buttons, and the tools of the one that is chosen. */

import { useApp } from "../context.js";
import { Icon } from "../icons.js";
import { html, useLayoutEffect, useRef, useState } from "../vendor/htm-preact.mjs";
import { makeEdit, taskEdit, typeName } from "./composing.js";

/** @import { Lesson } from "../state/lesson.js" */
/** @import { TaskAction, TaskRow } from "../types.js" */
/** @import { OpenForm } from "./dialogs.js" */

/** @typedef {{name: string, icon: string, act: () => void, disabled?: boolean, pressed?: boolean}} Tool */

// The tools stay under the pointer while new tasks move the rows by less than this many millimetres.
const SLACK = 14;

/** @param {{lesson: Lesson, onForm: OpenForm}} props */
export function TasksOnPage({ lesson, onForm }) {
  const { say, words } = useApp();
  const { preview } = lesson;
  const { shown, chosen, tasks } = preview;
  const anchor = useRef({ y: 0, height: 0 });
  const lastTool = useRef("");
  // The tools are drawn anew beside a task that has moved, and the keyboard goes with them.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) document.getElementById(lastTool.current)?.focus();
    if (!lesson.busy) lastTool.current = "";
  });
  if (!shown || !tasks || !preview.canCompose) return null;

  const isCurrent = !preview.behind && shown.spot.material === tasks.material;
  const boxes = isCurrent ? shown.boxes.filter(({ place }) => tasks.rows[place]) : [];
  const own = boxes.findLast(({ place }) => place === chosen);
  const now = boxes.find(({ place }) => place === chosen) ?? { y: 0, height: 0 };
  if (Math.abs(now.y - anchor.current.y) + Math.abs(now.height - anchor.current.height) > SLACK) anchor.current = now;
  /** @param {number} length @param {number} whole */
  const share = (length, whole) => `${(100 * length) / whole}%`;
  const { y: top, height: tall } = anchor.current;
  const edges = `--top: ${share(top, shown.height)}; --bottom: ${share(top + tall, shown.height)}`;
  const tools = chosen !== null && tasks.rows[chosen] && html`
    <${Tools} lesson=${lesson} place=${chosen} rows=${tasks.rows} edges=${edges}
      onForm=${onForm} onUse=${(/** @type {string} */ id) => (lastTool.current = id)} />`;

  /** @param {KeyboardEvent} event */
  const pressed = (event) => {
    if (event.key === "Delete") document.getElementById("task-remove")?.click();
    if (!["Escape", "ArrowLeft", "ArrowRight"].includes(event.key)) return;
    document.getElementById("preview")?.focus({ preventScroll: true });
    preview.choose(null);
  };
  /** @param {number} place @param {MouseEvent} event */
  const clicked = (place, event) => {
    preview.choose(place);
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard) /** @type {HTMLElement | null} */ (document.querySelector(".task-tools button"))?.focus();
  };
  return html`
    <div class="task-layer" onKeyDown=${pressed}>
      ${boxes.map((box) => {
        const { place, x, y, width, height } = box;
        const { number, type, same } = tasks.rows[place];
        const style = {
          left: share(x, shown.width),
          top: share(y, shown.height),
          width: share(width, shown.width),
          height: share(height, shown.height),
        };
        return html`
          <button type="button" class="task-spot" data-place=${place} style=${style} aria-expanded=${place === chosen}
            aria-label=${say("task.named", { number, name: typeName(type, words) })}
            onFocus=${(/** @type {any} */ event) => event.target.matches(":focus-visible") && preview.choose(place)}
            onClick=${(/** @type {MouseEvent} */ event) => clicked(place, event)}>
            ${same && html`<${Icon} name="pupils" />`}
          </button>
          ${box === own && tools}`;
      })}
      ${!own && tools}
    </div>`;
}

/**
 * One stop for Tab. The arrow keys go along it.
 * @param {{lesson: Lesson, place: number, rows: TaskRow[], edges: string, onForm: OpenForm,
 *   onUse: (id: string) => void}} props
 */
function Tools({ lesson, place, rows, edges, onForm, onUse }) {
  const { say } = useApp();
  const [stop, setStop] = useState("");
  const tools = toolsFor(lesson, place, rows, onForm);
  const at = Math.max(0, tools.findIndex(({ name }) => name === stop));
  /** @param {KeyboardEvent} event */
  const arrow = (event) => {
    const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    document.getElementById(`task-${tools.at(next % tools.length)?.name}`)?.focus();
  };
  /** @param {Tool} tool */
  const use = ({ name, act, disabled }) => {
    if (disabled) return;
    onUse(`task-${name}`);
    act();
  };
  return html`
    <div class="task-tools" role="toolbar" aria-label=${say("task.tools", { number: rows[place].number })}
      style=${edges} onKeyDown=${arrow}>
      ${tools.map((tool, index) => html`
        <button type="button" key=${tool.name} id=${`task-${tool.name}`} tabindex=${index === at ? 0 : -1}
          aria-disabled=${tool.disabled} aria-pressed=${tool.pressed} onFocus=${() => setStop(tool.name)}
          onClick=${() => use(tool)}>
          <${Icon} name=${tool.icon} />${say(`task.do.${tool.name}`)}
        </button>`)}
    </div>`;
}

/**
 * @param {Lesson} lesson
 * @param {number} place
 * @param {TaskRow[]} rows
 * @param {OpenForm} onForm
 * @returns {Tool[]}
 */
function toolsFor(lesson, place, rows, onForm) {
  const { type, level, same, dealt, drills } = rows[place];
  /** @param {TaskAction} action */
  const doing = (action) => () => makeEdit(lesson, taskEdit(lesson, place, action));
  /** @param {string} focus */
  const form = (focus) => () => onForm(taskEdit(lesson, place, { do: "change", values: {} }), type, focus);
  /** @type {(Tool | false)[]} */
  const tools = [
    dealt && { name: "another", icon: "shuffle", act: doing({ do: "another" }) },
    dealt && { name: "easier", icon: "easier", act: doing({ do: "easier" }), disabled: level === "easy" },
    dealt && { name: "harder", icon: "harder", act: doing({ do: "harder" }), disabled: level === "hard" },
    { name: "change", icon: "squares", act: form("") },
    { name: "words", icon: "edit", act: form("prompt") },
    drills && { name: "items", icon: "items", act: form("items") },
    dealt && { name: "same", icon: "pupils", act: doing({ do: "same" }), pressed: same },
    { name: "more", icon: "copy", act: doing({ do: "more" }) },
    { name: "up", icon: "up", act: doing({ do: "move", to: place - 1 }), disabled: place === 0 },
    { name: "down", icon: "down", act: doing({ do: "move", to: place + 1 }), disabled: place === rows.length - 1 },
    { name: "remove", icon: "remove", act: doing({ do: "remove" }), disabled: rows.length === 1 },
  ];
  return tools.filter((tool) => tool !== false);
}
