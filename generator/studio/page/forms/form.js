/** A form, made from the declarations of its options. */

import { useApp } from "../context.js";
import { editorFor } from "../editors/index.js";
import { problemsAt } from "../state/values.js";
import { TasksControl } from "../tasks/list.js";
import { html, useEffect, useErrorBoundary, useRef, useState } from "../vendor/htm-preact.mjs";
import { Problems } from "../widgets.js";
import {
  ChoiceControl,
  ColorControl,
  FileControl,
  FlagControl,
  ListControl,
  NumberControl,
  TextControl,
  controlId,
} from "./controls.js";
import { FontsControl } from "./fonts.js";
import { HouseDiceControl } from "./house-dice.js";
import { PaperControl, ThemeControl } from "./looks.js";

/** @import { Lesson } from "../state/lesson.js" */
/** @import { ControlProps, Option, Path, Values, View } from "../types.js" */

// A little longer than forms.css holds a problem back.
const PROBLEM_SHOWN_AFTER_MS = 700;

/** @type {Record<string, (props: ControlProps) => View>} By the type that a field describes. */
const CONTROLS = {
  integer: NumberControl,
  flag: FlagControl,
  list: ListControl,
  file: FileControl,
  fonts: FontsControl,
  theme: ThemeControl,
  paper: PaperControl,
  color: ColorControl,
  "packing-dice": HouseDiceControl,
};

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
  const problems = problemsAt(lesson.preview.problems, path);
  const { type, choices, item } = option.field;
  // A value of the wrong shape may be more than its own control can show. Any value can be shown as text.
  const [failed, retry] = useErrorBoundary((error) => reportError(error));
  useEffect(() => void (failed && retry()), [lesson.text]);
  const general = CONTROLS[type] ?? (choices ? ChoiceControl : TextControl);
  const own = item?.type === "task" ? TasksControl : (editorFor(option) ?? general);
  const Control = failed ? TextControl : own;
  const { edit, request, addFile, files } = lesson;
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const reveal = () =>
      element.current?.matches(":focus-within") && element.current.scrollIntoView({ block: "nearest" });
    const timer = problems.length ? setTimeout(reveal, PROBLEM_SHOWN_AFTER_MS) : 0;
    return () => clearTimeout(timer);
  }, [problems[0]?.cause]);
  const props = {
    id,
    option,
    path,
    value: owner[option.key],
    owner,
    problems,
    edit,
    request,
    addFile,
    files,
    say,
    language,
  };
  return html`
    <div class="field" data-type=${type} ref=${element}>
      <label id=${`${id}-label`} for=${id}>${option.label || option.key}</label>
      <div class="control"><${Control} ...${props} /></div>
      <p class="hint" id=${`${id}-help`}><${Help} text=${option.help} /></p>
      <${Problems} id=${`${id}-problems`} problems=${problems} />
    </div>`;
}

/**
 * The everyday options, and the rest folded away. The fold opens by itself to show an error.
 * @param {{lesson: Lesson, options: Option[], exclusive?: string[][], owner: Values, at: Path}} props
 */
export function Form({ lesson, options, exclusive = [], owner, at }) {
  const { say } = useApp();
  const shown = options.filter((option) => option.field.type !== "hidden");
  const folded = shown.filter((option) => !option.everyday && !option.required);
  const [open, setOpen] = useState(folded.some((option) => lesson.drafts.openUnder([...at, option.key])));
  const wrong = folded.some((option) => problemsAt(lesson.preview.problems, [...at, option.key]).length);
  useEffect(() => void (wrong && setOpen(true)), [wrong]);
  const { shown: page } = lesson.preview;
  const implied = page && at[0] === "materials" && at[1] === page.spot.material ? page.implied : {};
  const given = folded.filter((option) => option.key in owner).length;
  /**
   * @param {Option} option
   * @param {number} index
   * @param {Option[]} list
   */
  const field = (option, index, list) => {
    const rivals =
      exclusive.find((group) => group.includes(option.key))?.filter((key) => key !== option.key) ?? [];
    // A default does not hold while a rival is given.
    const usual = rivals.some((key) => key in owner) ? "" : option.default || implied[option.key];
    return html`
      ${rivals.includes(list[index - 1]?.key) && html`<p class="or hint">${say("form.or")}</p>`}
      <${OptionField} key=${option.key} lesson=${lesson}
        option=${{ ...option, default: usual ?? "", implied: implied[option.key] }} owner=${owner} at=${at} />`;
  };
  return html`
    ${shown.filter((option) => !folded.includes(option)).map(field)}
    ${folded.length > 0 && html`
      <details class="more" open=${open} ontoggle=${(/** @type {any} */ event) => setOpen(event.target.open)}>
        <summary>${say("form.more-options")} ${given > 0 && html`
          <span class="hint">${say("form.given", { n: given })}</span>`}</summary>
        <div class="stack">${open && folded.map(field)}</div>
      </details>`}`;
}
