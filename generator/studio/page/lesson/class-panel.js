/** Whom the lesson is for: a count, or names from a paste, a file or an earlier lesson. */

import { useApp } from "../context.js";
import { withoutFile } from "../files.js";
import { Form, OptionField } from "../forms/form.js";
import { Icon } from "../icons.js";
import { kindOf, problemsUnder } from "../state/values.js";
import { html, useEffect, useState } from "../vendor/htm-preact.mjs";
import { Button, FileButton, Problems } from "../widgets.js";
import { ClassReview } from "./class-review.js";
import { Roster } from "./roster.js";
import { readsClassList, tabOf } from "./tabs.js";

/** @import { Lesson } from "../state/lesson.js" */
/** @import { Kept } from "../state/shelf.js" */
/** @import { Edit, Files, Option, Values } from "../types.js" */
/** @import { ClassSource } from "./class-review.js" */

const CLASS_LISTS = [".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods"];
const MOST_PUPILS_BY_BUTTON = 9999;
const NOT_A_DIGIT = /\D/; // the "o" of 2o

/** @param {string} name of a file */
export function isClassList(name) {
  return CLASS_LISTS.some((ending) => name.toLowerCase().endsWith(ending));
}

/**
 * @param {{lesson: Lesson, onTab: (tab: string) => void, source: ClassSource | null,
 *   setSource: (source: ClassSource | null) => void}} props `source` is the list that is being looked over.
 */
export function ClassPanel({ lesson, onTab, source, setSource }) {
  const { say, words } = useApp();
  const { values } = lesson;
  const [replacing, setReplacing] = useState(false);
  const file = values.pupils?.file;
  const named = Array.isArray(values.pupils) || Boolean(file);
  const ofTheClass = words.options.filter((option) => tabOf(option) === "class" && option.key !== "pupils");
  const atTables = lesson.materials.some((material) => material.per === "group");
  const options = ofTheClass
    .filter((option) => !readsClassList(option) || option.key in values)
    .map((option) => (option.key === "group-size" ? { ...option, everyday: atTables } : option));
  // Under a class's worth of names it would be out of sight.
  const above = options.filter((option) => named && option.key === "grade");
  const below = options.filter((option) => !above.includes(option));

  const classUnused = !lesson.materials.some((material) => material.per);

  /** @param {Values[] | string} pupils */
  const give = (pupils) => {
    /** @type {Edit[]} */
    const removals = options.filter(readsClassList).map(({ key }) => ({ op: "remove", path: [key] }));
    // The old list may hold more about the pupils than their names, so it does not stay in the lesson.
    const files = withoutFile(lesson.files, file);
    // Names are given in order to be printed, unless the teacher has asked for a number of copies.
    const counted = lesson.materials.some((material) => material.copies);
    const uses = classUnused && !counted ? forWholeClass(lesson) : [];
    lesson.change({ edits: [{ op: "set", path: ["pupils"], value: pupils }, ...removals, ...uses], files });
    setSource(null);
    setReplacing(false);
    // The button that had the keyboard is about to go.
    requestAnimationFrame(() => document.querySelector(/** @type {"h2"} */ ("#class-size, #names"))?.focus());
  };
  /** @param {Files} files */
  const review = (files) => setSource({ files });
  const reviewOwnFile = () => {
    const choices = Object.fromEntries(options.filter(readsClassList).map(({ key }) => [key, values[key]]));
    setSource({ files: { [file]: lesson.files[file] }, choices });
  };
  const count = file ? lesson.preview.pupils.length : values.pupils?.length;
  const { problems } = lesson.preview;
  const inFile = problems.filter((problem) => problem.file === file);

  return html`
    <div class="stack">
      <${Form} lesson=${lesson} options=${above} owner=${values} at=${[]} />
      ${named && html`
        <div class="row">
          <h2 class="grow" id="class-size" tabindex="-1">${say("class.size", { n: count })}</h2>
          <${Button} id="replace-class" look="quiet" aria-expanded=${replacing}
            onClick=${() => setReplacing(!replacing)}>
            ${say("class.replace")}
          <//>
        </div>`}
      ${(!named || replacing) && html`
        <${NamesBox} lesson=${lesson} onSource=${setSource} onFiles=${review} onPupils=${give} />`}
      ${replacing && html`
        <p><${Button} look="quiet" icon="remove" onClick=${() => give(String(count || 1))}>
          ${say("class.no-names")}<//></p>`}
      ${!named && html`<${Count} lesson=${lesson} />`}
      ${Array.isArray(values.pupils) && html`<${Roster} lesson=${lesson} pupils=${values.pupils} />`}
      ${file && html`
        <div class="note stack">
          <p>${say("class.from-file", { name: file })}</p>
          <p class="hint">${lesson.preview.pupils.map((pupil) => pupil.name).join(", ")}</p>
          ${lesson.files[file] && html`
            <p><${Button} id="review-file" icon="edit" onClick=${reviewOwnFile}>
              ${say("class.review-file")}<//></p>`}
        </div>
        <${Problems} problems=${[...problemsUnder(problems, ["pupils"]), ...inFile]} />`}
      ${values.pupils && classUnused && html`
        <div class="note stack">
          <p>${say("class.names-unused")}</p>
          <p><${Button} id="use-names" onClick=${() => lesson.edit(...forWholeClass(lesson))}>
            ${say("class.use-names")}<//></p>
        </div>`}
      <${Form} lesson=${lesson} options=${below} owner=${values} at=${[]} />
      <p class="onward"><${Button} look="quiet" onClick=${() => onTab("materials")}>
        ${say("class.next")}<${Icon} name="right" /><//></p>
    </div>
    ${source && html`<${ClassReview} source=${source} onUse=${give} onClose=${() => setSource(null)} />`}`;
}

/**
 * The edits that give each material to whomever its kind is usually for.
 * @param {Lesson} lesson
 */
function forWholeClass(lesson) {
  return lesson.materials.flatMap((material, index) => {
    const per = kindOf(material, lesson.app.words)?.usualPer;
    return per ? [{ op: /** @type {const} */ ("set"), path: ["materials", index, "per"], value: per }] : [];
  });
}

/** @param {{lesson: Lesson}} props */
function Count({ lesson }) {
  const { say, words } = useApp();
  const pupils = /** @type {Option} */ (words.options.find(({ key }) => key === "pupils"));
  const field = { type: "integer", low: 1, high: MOST_PUPILS_BY_BUTTON };
  const option = { ...pupils, label: say("class.count"), help: say("class.count-help"), field };
  // A letter would be a pupil's name, and this box would give way to a class of one.
  const digitsOnly = (/** @type {InputEvent} */ event) => NOT_A_DIGIT.test(event.data ?? "") && event.preventDefault();
  return html`
    <div onbeforeinput=${digitsOnly}>
      <${OptionField} lesson=${lesson} option=${option} owner=${lesson.values} at=${[]} />
    </div>`;
}

/**
 * @param {{lesson: Lesson, onSource: (source: ClassSource) => void, onFiles: (files: Files) => void,
 *   onPupils: (pupils: Values[]) => void}} props
 */
function NamesBox({ lesson, onSource, onFiles, onPupils }) {
  const { say, shelf } = useApp();
  const [text, setText] = useState("");
  const [earlier, setEarlier] = useState(/** @type {Kept | undefined} */ (undefined));
  useEffect(() => {
    const hasClass = (/** @type {Kept} */ kept) => kept.pupils.length > 0 && kept.id !== lesson.keeper.id;
    shelf.all().then(
      (all) => setEarlier(all.find(hasClass)),
      () => undefined,
    );
  }, []);
  /** @param {any} event */
  const typed = (event) => {
    const { value } = event.target;
    setText(value);
    // A whole list that is pasted into the empty box needs no further click.
    if (event.inputType === "insertFromPaste" && !text && value.trim().includes("\n"))
      onSource({ pasted: value });
  };
  return html`
    <div class="names-box stack">
      <div class="field">
        <label for="names">${say("class.names")}</label>
        <textarea id="names" rows="4" data-own-undo spellcheck=${false} aria-describedby="names-help"
          placeholder=${say("class.paste")} value=${text} onInput=${typed} />
      </div>
      <div class="row">
        ${text.trim() && html`
          <${Button} id="read-names" look="primary" icon="check" onClick=${() => onSource({ pasted: text })}>
            ${say("class.read")}<//>`}
        <${FileButton} id="class-file" accept=${CLASS_LISTS.join()} onFiles=${onFiles}>
          ${say("class.choose-file")}<//>
      </div>
      ${earlier && html`
        <${Button} id="earlier-class" icon="pupils" onClick=${() => onPupils(earlier.pupils)}>
          ${say("class.earlier", { name: earlier.name, n: earlier.pupils.length })}
        <//>`}
      <p class="hint private" id="names-help"><${Icon} name="lock" />${say("class.private")}</p>
    </div>`;
}
