/** A form, made from the declarations of its options. */

import { useApp } from "../context.js";
import { editorFor } from "../editors/index.js";
import { problemsUnder } from "../state/values.js";
import { html, useEffect, useState } from "../vendor/htm-preact.mjs";
import { Problems } from "../widgets.js";
import { ChoiceControl, ColorControl, FileControl, FlagControl, ListControl, NumberControl, TextControl } from "./controls.js";
import { HouseDiceControl } from "./house-dice.js";

/** @import { Lesson } from "../state/lesson.js" */
/** @import { ControlProps, Option, Path, Values, View } from "../types.js" */

/** @type {Record<string, (props: ControlProps) => View>} By the type that a field describes. */
const CONTROLS = {
  integer: NumberControl,
  flag: FlagControl,
  list: ListControl,
  file: FileControl,
  color: ColorControl,
  "packing-dice": HouseDiceControl,
};

/**
 * The id of an option's control.
 * @param {Path} path
 */
export function controlId(path) {
  return ["option", ...path].join("-");
}

/**
 * Help is shared with the manual, which marks what is typed with backticks.
 * @param {{text: string}} props
 */
export function Help({ text }) {
  return text.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
}

/**
 * One option with its label, help and problems.
 * @param {{lesson: Lesson, option: Option, owner: Values, at: Path}} props `at` is the path of `owner`.
 */
export function OptionField({ lesson, option, owner, at }) {
  const { say, language } = useApp();
  const path = [...at, option.key];
  const id = controlId(path);
  const problems = problemsUnder(lesson.preview.problems, path);
  const { type, choices } = option.field;
  const Control = editorFor(option) ?? CONTROLS[type] ?? (choices ? ChoiceControl : TextControl);
  const { edit, request, addFile, files } = lesson;
  const props = { id, option, path, value: owner[option.key], owner, problems, edit, request, addFile, files, say, language };
  return html`
    <div class=${`field ${type}`}>
      <label id=${`${id}-label`} for=${id}>${option.label || option.key}</label>
      <div class="control"><${Control} ...${props} /></div>
      <p class="hint" id=${`${id}-help`}><${Help} text=${option.help} /></p>
      <${Problems} id=${`${id}-problems`} problems=${problems} />
    </div>`;
}

/**
 * The everyday options, and the rest folded away. The fold opens by itself to show an error.
 * @param {{lesson: Lesson, options: Option[], owner: Values, at: Path}} props
 */
export function Form({ lesson, options, owner, at }) {
  const { say } = useApp();
  const [open, setOpen] = useState(false);
  const shown = options.filter((option) => option.field.type !== "hidden");
  const folded = shown.filter((option) => !option.everyday && !option.required);
  const wrong = folded.some((option) => problemsUnder(lesson.preview.problems, [...at, option.key]).length);
  useEffect(() => void (wrong && setOpen(true)), [wrong]);
  const given = folded.filter((option) => option.key in owner).length;
  /** @param {Option} option */
  const field = (option) => html`<${OptionField} key=${option.key} lesson=${lesson} option=${option} owner=${owner} at=${at} />`;
  return html`
    ${shown.filter((option) => !folded.includes(option)).map(field)}
    ${folded.length > 0 && html`
      <details class="more" open=${open} ontoggle=${(/** @type {any} */ event) => setOpen(event.target.open)}>
        <summary>${say("form.more-options")} ${given > 0 && html`<span class="hint">${say("form.given", { n: given })}</span>`}</summary>
        <div class="stack">${open && folded.map(field)}</div>
      </details>`}`;
}
