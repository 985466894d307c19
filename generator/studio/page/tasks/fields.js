/** A control for each type of value that a task can be given. While one is empty, it shows what is dealt. */

import { useApp } from "../context.js";
import { BLANK } from "../editors/draft.js";
import { FigureGrid } from "../editors/figure-grid.js";
import { Thumbnail, letterAt } from "../editors/figure-picture.js";
import { without } from "../editors/shared.js";
import { Help } from "../forms/form.js";
import { html, useRef, useState } from "../vendor/htm-preact.mjs";
import { Button, Problems } from "../widgets.js";

/** @import { Cell, Draft } from "../editors/draft.js" */
/** @import { Choice, Field, Option, Problem, TaskValues, View } from "../types.js" */

/**
 * @typedef {Omit<Option, "field"> & Field & {part: "entry" | "own" | "steering"}} Described
 * @typedef {TaskValues[string]} Held
 *
 * @typedef {object} FieldProps
 * @property {string} name
 * @property {Described} field
 * @property {Held} value
 * @property {Held} dealt
 * @property {boolean} isOwn of the teacher's own task, where nothing is dealt
 * @property {Problem[]} problems
 * @property {(value: Held, step?: boolean | string) => void} onChange `step` is as for an editor's `change`.
 * @property {() => void} onEnter
 */

/** @type {Record<string, (props: FieldProps) => View>} */
const CONTROLS = { shape: Figures, shapes: Figures, roll: Roll, flag: Chooser, choice: Chooser };

/** @param {string} name */
export function fieldId(name) {
  return `task-field-${name.replace(".", "-")}`;
}

/** @param {FieldProps} props */
export function TaskField(props) {
  const { say } = useApp();
  const { name, field, problems } = props;
  const id = fieldId(name);
  // Nothing is dealt for a flag of the entry itself, so that has only two states.
  const Control = field.type === "flag" && field.part === "entry" ? Tick : (CONTROLS[field.type] ?? Typed);
  const hasRows = field.item?.item && !field.item.item.item;
  const isWide = Control === Figures || Control === Roll || name === "prompt" || field.item?.item;
  return html`
    <div class=${isWide ? "field wide" : "field"} data-type=${Control === Tick ? "flag" : undefined}>
      <label id=${`${id}-label`} for=${id}>${field.label || field.key}</label>
      <div class="control"><${Control} ...${props} /></div>
      <p class="hint" id=${`${id}-help`}>
        ${Control === Figures ? say("task.form.draw") : html`<${Help} text=${field.help} />`}
        ${hasRows && ` ${say("task.form.rows")}`}
      </p>
      <${Problems} id=${`${id}-problems`} problems=${problems} />
    </div>`;
}

/** @param {FieldProps} props */
function described({ name, problems }) {
  const id = fieldId(name);
  return { id, "aria-describedby": `${id}-help ${id}-problems`, "aria-invalid": problems.length > 0 };
}

/** @param {FieldProps} props */
function Typed(props) {
  const { say } = useApp();
  const { name, field, value, dealt, onChange, onEnter } = props;
  const hasLines = Boolean(field.item?.item?.item);
  /** @param {KeyboardEvent} event */
  const pressed = (event) => {
    if (event.key !== "Enter" || hasLines || event.isComposing) return;
    event.preventDefault();
    onEnter();
  };
  const startFromOurs = () => {
    onChange(dealt);
    document.getElementById(fieldId(name))?.focus();
  };
  return html`
    <${hasLines || name === "prompt" ? "textarea" : "input"} ...${described(props)} autocomplete="off" value=${value}
      placeholder=${dealt} onKeyDown=${pressed}
      inputmode=${field.type === "integer" && field.low >= 0 ? "numeric" : undefined}
      onInput=${(/** @type {any} */ event) => onChange(event.target.value, name)} />
    ${name === "prompt" && !value && dealt && html`
      <p><${Button} look="quiet" icon="copy" onClick=${startFromOurs}>${say("task.form.ours")}<//></p>`}`;
}

/** @param {FieldProps} props */
function Tick(props) {
  const toggled = (/** @type {any} */ event) => props.onChange(event.target.checked ? "true" : "");
  return html`<input type="checkbox" ...${described(props)} checked=${props.value === "true"} onChange=${toggled} />`;
}

/** @param {FieldProps} props */
function Chooser(props) {
  const { say } = useApp();
  const { field, value, onChange } = props;
  /** @type {Choice[]} */
  const choices = field.choices ?? [
    { value: "true", label: say("task.form.yes") },
    { value: "false", label: say("task.form.no") },
  ];
  return html`
    <select ...${described(props)} value=${value} onChange=${(/** @type {any} */ event) => onChange(event.target.value)}>
      <option value="">${say(field.part === "entry" ? "form.unset" : "task.form.deal")}</option>
      ${choices.map((choice) => html`<option value=${choice.value}>${choice.label}</option>`)}
    </select>`;
}

/**
 * How many rods of each length. Changing one count keeps the others as they are shown.
 * @param {FieldProps} props
 */
function Roll(props) {
  const { say } = useApp();
  const { name, field, value, dealt, onChange } = props;
  const counts = String(value || dealt).split(", ");
  /** @param {number} which @param {string} text */
  const typed = (which, text) => {
    const count = text.replace(/\D/g, "") || "0";
    const next = Array.from({ length: field.most }, (_, index) => (index === which ? count : counts[index] || "0"));
    onChange(next.map(Number).join(", "), `${name} ${which}`);
  };
  return html`
    <div class="task-roll" role="group" tabindex="-1" id=${fieldId(name)} aria-labelledby=${`${fieldId(name)}-label`}>
      ${Array.from({ length: field.most }, (_, index) => html`
        <label>${say("task.form.rod", { n: String(index + 1) })}
          <input inputmode="numeric" autocomplete="off" maxlength="3" value=${value ? counts[index] : ""}
            placeholder=${counts[index]} onFocus=${(/** @type {any} */ event) => event.target.select()}
            onInput=${(/** @type {any} */ event) => typed(index, event.target.value)} />
        </label>`)}
      ${value && html`<${Button} look="quiet" onClick=${() => onChange("")}>${say("task.form.deal")}<//>`}
    </div>`;
}

/**
 * One figure or several, on one grid. Drawing on a dealt figure makes it the teacher's.
 * @param {FieldProps} props
 */
function Figures({ name, field, value, dealt, isOwn, onChange }) {
  const { say } = useApp();
  const [wanted, setWanted] = useState(0);
  const isGiven = Array.isArray(value);
  /** @type {Cell[][]} */
  const figures = [value, isOwn || value ? "" : dealt].find((each) => Array.isArray(each)) ?? [[]];
  const place = Math.min(wanted, figures.length - 1);
  // The grid starts anew round each figure that is dealt, and holds still while one is drawn.
  const start = useRef("");
  if (!isGiven) start.current = String(figures);
  /** @param {Cell[]} cells @param {boolean} [step] */
  const drawn = (cells, step) => onChange(figures.map((each, index) => (index === place ? cells : each)), step);
  const addFigure = () => {
    setWanted(figures.length);
    onChange([...figures, []]);
  };
  const id = fieldId(name);
  return html`
    <div class=${isGiven ? "task-figures" : "task-figures dealt"} role="group" tabindex="-1" id=${id}
      aria-labelledby=${`${id}-label`}>
      <${FigureGrid} key=${`${place} ${start.current}`} draft=${{ ...BLANK, cells: figures[place] }} place=${place}
        tool="squares" loose=${[]} strays=${[]} hinted=${null}
        onChange=${(/** @type {Draft} */ draft, /** @type {boolean} */ step) => drawn(draft.cells, step)} />
      <p class="unseen" id="figure-keys">${say("figure-editor.keys")}</p>
      <div class="task-figure-tools">
        ${field.type === "shapes" && html`
          <div class="row">
            ${figures.map((cells, index) => html`
              <button type="button" class="task-figure" aria-pressed=${index === place}
                aria-label=${say("figure-editor.figure", { letter: letterAt(index) })} onClick=${() => setWanted(index)}>
                <${Thumbnail} draft=${{ ...BLANK, cells }} place=${index} />
              </button>`)}
          </div>
          ${figures.length < field.most && html`
            <${Button} look="quiet" icon="add" onClick=${addFigure}>${say("figure-editor.new")}<//>`}
          ${figures.length > field.fewest && html`
            <${Button} look="quiet" icon="remove" onClick=${() => onChange(without(figures, place))}>
              ${say("common.remove")}<//>`}`}
        <${Button} look="quiet" icon="wipe" onClick=${() => drawn([])}>${say("task.form.clear")}<//>
        ${!isOwn && html`
          <${Button} look="quiet" icon="shuffle" aria-pressed=${!value} onClick=${() => onChange("")}>
            ${say("task.form.deal")}<//>`}
      </div>
    </div>`;
}
