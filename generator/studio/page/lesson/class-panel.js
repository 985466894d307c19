/** Whom the lesson is for: a count, or names from a paste, a file or an earlier lesson. */

import { useApp } from "../context.js";
import { Form, OptionField } from "../forms/form.js";
import { Icon } from "../icons.js";
import { useDraft, useTypedDraft } from "../state/drafts.js";
import { asList, kindOf, problemsUnder } from "../state/values.js";
import { html, useEffect, useState } from "../vendor/htm-preact.mjs";
import { Button, FileButton, Problems } from "../widgets.js";
import { ClassReview } from "./class-review.js";
import { NAMES_DRAFT, NEW_PUPIL, Roster } from "./roster.js";
import { readsClassList, tabOf } from "./tabs.js";

/** @import { Lesson } from "../state/lesson.js" */
/** @import { Kept } from "../state/shelf.js" */
/** @import { Edit, Files, Option, Values } from "../types.js" */
/** @import { ClassSource } from "./class-review.js" */

const NAMES = "names";
const REVIEW = "review";
const CLASS_LISTS = [".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods"];
const MOST_PUPILS_BY_BUTTON = 9999;
const NOT_A_DIGIT = /\D/; // the "o" of 2o

/** @param {string} name of a file */
export function isClassList(name) {
  return CLASS_LISTS.some((ending) => name.toLowerCase().endsWith(ending));
}

/**
 * Opens a class list to be looked over.
 * @param {Lesson} lesson
 * @param {ClassSource} source
 */
export function reviewClass({ drafts }, source) {
  drafts.clear(REVIEW);
  drafts.set(REVIEW, source, { ...NAMES_DRAFT, dialog: true });
}

/**
 * The new class, in which those who stay keep whatever the new list does not say of them. Namesakes go in order.
 * @param {Values[]} pupils
 * @param {Values[]} before
 */
function withWhatTheyHad(pupils, before) {
  const nameOf = (/** @type {Values} */ { name }) => String(name).normalize().toLowerCase().split(/\s+/).sort().join(" ");
  const waiting = [...before];
  return pupils.map((pupil) => {
    const place = waiting.findIndex((each) => nameOf(each) === nameOf(pupil));
    return place < 0 ? pupil : { ...waiting.splice(place, 1)[0], ...pupil };
  });
}

/** @param {{lesson: Lesson, onTab: (tab: string) => void}} props */
export function ClassPanel({ lesson, onTab }) {
  const app = useApp();
  const { say, words } = app;
  const { values, drafts } = lesson;
  const [source] = useDraft(REVIEW, /** @type {ClassSource | null} */ (null));
  const [asked, setReplacing] = useState(false);
  const replacing = asked || Boolean(drafts.get(NAMES));
  const file = values.pupils?.file;
  const listed = Array.isArray(values.pupils);
  const named = listed || Boolean(file);
  useEffect(() => {
    // A newcomer's name must not go out of sight with the list.
    const newcomer = !listed && drafts.get(NEW_PUPIL);
    if (!newcomer) return;
    drafts.set(NAMES, [drafts.get(NAMES)?.value, newcomer.value].filter(Boolean).join("\n"), NAMES_DRAFT);
    drafts.clear(NEW_PUPIL);
  }, [listed]);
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
    const before = file ? lesson.preview.pupils : asList(values.pupils).filter((pupil) => pupil.name);
    const value = Array.isArray(pupils) ? withWhatTheyHad(pupils, before) : pupils;
    // Names are given in order to be printed, unless the teacher has asked for a number of copies.
    const counted = lesson.materials.some((material) => material.copies);
    const uses = classUnused && !counted ? forWholeClass(lesson) : [];
    lesson.edit({ op: "set", path: ["pupils"], value }, ...removals, ...uses);
    if (source?.pasted) drafts.clear(NAMES);
    drafts.clear(REVIEW);
    setReplacing(false);
    // The button that had the keyboard is about to go.
    requestAnimationFrame(() => document.querySelector(/** @type {"h2"} */ ("#class-size, #names"))?.focus());
  };
  const closeReview = async () => {
    const isCorrected = drafts.all.some(({ key }) => key.startsWith(`${REVIEW}.`));
    if (!isCorrected || (await app.confirmLoss())) drafts.clear(REVIEW);
  };
  const toggleReplacing = async () => {
    if (drafts.get(NAMES) && !(await app.confirmLoss())) return;
    drafts.clear(NAMES);
    setReplacing(!replacing);
  };
  const reviewOwnFile = () => {
    const choices = Object.fromEntries(options.filter(readsClassList).map(({ key }) => [key, values[key]]));
    reviewClass(lesson, { files: { [file]: lesson.files[file] }, choices });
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
            onClick=${toggleReplacing}>
            ${say("class.replace")}
          <//>
        </div>`}
      ${(!named || replacing) && html`<${NamesBox} lesson=${lesson} onPupils=${give} />`}
      ${named && replacing && html`
        <p><${Button} look="quiet" icon="remove" onClick=${() => give(String(count || 1))}>
          ${say("class.no-names")}<//></p>`}
      ${!named && html`<${Count} lesson=${lesson} />`}
      ${listed && html`<${Roster} lesson=${lesson} pupils=${values.pupils} />`}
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
    ${source && html`<${ClassReview} source=${source} onUse=${give} onClose=${closeReview} />`}`;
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

/** @param {{lesson: Lesson, onPupils: (pupils: Values[]) => void}} props */
function NamesBox({ lesson, onPupils }) {
  const { say, shelf } = useApp();
  const [text, setText] = useTypedDraft(NAMES, NAMES_DRAFT);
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
      reviewClass(lesson, { pasted: value });
  };
  /** @param {Event} [event] */
  const read = (event) => {
    event?.preventDefault();
    reviewClass(lesson, { pasted: text });
  };
  return html`
    <form class="names-box stack" onSubmit=${read}>
      <div class="field">
        <label for="names">${say("class.names")}</label>
        <textarea id="names" rows="4" data-own-undo spellcheck=${false} aria-describedby="names-help"
          placeholder=${say("class.paste")} value=${text} onInput=${typed} />
      </div>
      <div class="row">
        ${text.trim() && html`
          <${Button} id="read-names" look="primary" icon="check" onClick=${read}>
            ${say("class.read")}<//>`}
        <${FileButton} id="class-file" accept=${CLASS_LISTS.join()}
          onFiles=${(/** @type {Files} */ files) => reviewClass(lesson, { files })}>
          ${say("class.choose-file")}<//>
      </div>
      ${earlier && html`
        <${Button} id="earlier-class" icon="pupils" onClick=${() => onPupils(earlier.pupils)}>
          ${say("class.earlier", { name: earlier.name, n: earlier.pupils.length })}
        <//>`}
      <p class="hint private" id="names-help"><${Icon} name="lock" />${say("class.private")}</p>
    </form>`;
}
