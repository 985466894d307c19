/** The named pupils, each with their level, table, grade, language and support. */

import { useApp } from "../context.js";
import { Chips, TypedBox, asText, controlId, numberChoices } from "../forms/controls.js";
import { useTypedDraft } from "../state/drafts.js";
import { asList, errorsIn, problemsUnder } from "../state/values.js";
import { html, useState } from "../vendor/htm-preact.mjs";
import { Button, Problems } from "../widgets.js";

/** @import { Lesson } from "../state/lesson.js" */
/** @import { Choice, Option, Value, Values } from "../types.js" */

const ROWS_AT_FIRST = 80;
export const NEW_PUPIL = "new-pupil";
/** What all typed names have in common. */
export const NAMES_DRAFT = { names: true, path: ["pupils"] };

/** @param {{lesson: Lesson, pupils: Values[]}} props */
export function Roster({ lesson, pupils }) {
  const { say } = useApp();
  const [open, setOpen] = useState(-1);
  const [all, setAll] = useState(false);
  const shown = all ? pupils : pupils.slice(0, ROWS_AT_FIRST);
  const [added, setAdded] = useTypedDraft(NEW_PUPIL, NAMES_DRAFT);
  /** @param {Event} event */
  const add = (event) => {
    event.preventDefault();
    if (added.trim())
      lesson.edit({ op: "insert", path: ["pupils", pupils.length], value: { name: added.trim() } });
    setAdded("");
  };
  /** @param {number} index */
  const remove = (index) => {
    setOpen(-1);
    lesson.edit({ op: "remove", path: pupils.length > 1 ? ["pupils", index] : ["pupils"] });
    document.getElementById(controlId(["pupils", Math.min(index, pupils.length - 2)]))?.focus();
  };
  const withoutRow = problemsUnder(lesson.preview.problems, ["pupils"]).filter(
    ({ path }) => !shown[Number(path?.[1])],
  );
  const atTables = lesson.materials.some((material) => material.per === "group");
  const unseated = pupils.filter((pupil) => !pupil.table).map((pupil) => asText(pupil.name));
  return html`
    <div class="roster">
      <div class="pupil hint" aria-hidden="true">
        ${["name", "level", "table"].map((key) => html`<span>${say(`class.${key}`)}</span>`)}
      </div>
      <ol class="pupils">
        ${shown.map((pupil, index) => html`
          <${Pupil} lesson=${lesson} pupil=${pupil} index=${index} open=${index === open}
            onToggle=${() => setOpen(index === open ? -1 : index)} onRemove=${() => remove(index)} />`)}
      </ol>
      ${shown.length < pupils.length && html`
        <${Button} look="quiet" icon="open" onClick=${() => setAll(true)}>
          ${say("home.all", { n: pupils.length })}<//>`}
      <form class="row" onSubmit=${add}>
        <input id=${NEW_PUPIL} class="grow" data-own-undo autocomplete="off" aria-label=${say("class.add")}
          placeholder=${say("class.add")} value=${added}
          onInput=${(/** @type {any} */ event) => setAdded(event.target.value)} />
        <button class="button">${say("common.add")}</button>
      </form>
      ${atTables && unseated.length > 0 && unseated.length < pupils.length && html`
        <p class="note hint" id="unseated">${say("class.unseated", { names: unseated.join(", ") })}</p>`}
      <${Problems} problems=${withoutRow} />
    </div>`;
}

/**
 * @param {{lesson: Lesson, pupil: Values, index: number, open: boolean, onToggle: () => void, onRemove:
 *   () => void}} props
 */
function Pupil({ lesson, pupil, index, open, onToggle, onRemove }) {
  const { say, words } = useApp();
  const path = ["pupils", index];
  const id = controlId(path);
  const name = asText(pupil.name);
  const options = Object.fromEntries(words.pupil.map((option) => [option.key, option]));
  const problems = problemsUnder(lesson.preview.problems, path);
  /**
   * @param {string} key
   * @param {Value} value
   * @param {boolean} [typed]
   */
  const give = (key, value, typed = false) => {
    const kept = Object.entries({ ...pupil, [key]: value }).filter(
      ([each, given]) => each === "name" || given.length,
    );
    lesson.change({
      edits: [{ op: "set", path, value: Object.fromEntries(kept) }],
      field: typed ? `${id}-${key}` : "",
    });
  };
  /** @param {string} key */
  const label = (key) => `${say(`class.${key}`)}: ${name}`;
  /**
   * @param {Pick<Option, "key" | "field">} option
   * @param {string} unset what no choice is called
   */
  const select = ({ key, field }, unset) => html`
    <select id=${`${id}-${key}`} aria-label=${label(key)} value=${asText(pupil[key])}
      onChange=${(/** @type {any} */ event) => give(key, event.target.value)}>
      <option value="">${unset}</option>
      ${(field.choices ?? numberChoices(field)).map((/** @type {Choice} */ choice) => html`
        <option value=${choice.value}>${choice.label}</option>`)}
    </select>`;
  const boards = lesson.materials.filter((material) => material.kind === "board" && material.per === "pupil");
  const sets = Math.max(Number(pupil.board) || 0, ...boards.map((material) => asList(material.set).length));
  const supports = options.support.field.item.choices;
  const tags = [...options.language.field.choices, ...supports]
    .filter(({ value }) => value === pupil.language || asList(pupil.support).includes(value))
    .map((choice) => choice.label);
  if (pupil.grade) tags.unshift(`${options.grade.label}: ${asText(pupil.grade)}`);
  return html`
    <li class=${open ? "open" : ""} onfocusin=${() => name && lesson.preview.showPupil(name)}>
      <div class="pupil">
        <${TypedBox} id=${id} aria-label=${say("class.name-of", { number: index + 1 })} value=${name} dir="auto"
          aria-invalid=${errorsIn(problems).length > 0} spellcheck=${false}
          onType=${(/** @type {string} */ text) => give("name", text.trim(), true)} />
        ${select(options.level, "–")}
        <${TypedBox} id=${`${id}-table`} aria-label=${label("table")} value=${asText(pupil.table)}
          placeholder="–"
          onType=${(/** @type {string} */ text) => give("table", text.trim(), true)} />
        <${Button} id=${`${id}-more`} icon="settings" label=${say("class.more", { name })} aria-expanded=${open}
          onClick=${onToggle} />
      </div>
      ${!open && tags.length > 0 && html`<p class="hint tags">${tags.join(" · ")}</p>`}
      ${open && html`
        <div class="pupil-more stack">
          <label class="field"><span>${options.grade.label}</span>
            ${select(options.grade, say("class.same-grade"))}</label>
          <label class="field"><span>${options.language.label}</span>
            ${select(options.language, say("class.same-language"))}</label>
          ${(sets > 1 || pupil.board) && html`
            <label class="field"><span>${say("class.board")}</span>
              ${select({ key: "board", field: { type: "integer", low: 1, high: sets } }, say("class.board-in-turn"))}
            </label>`}
          <${Chips} id=${`${id}-support`} label=${label("support")} choices=${supports}
            chosen=${asList(pupil.support)}
            onChange=${(/** @type {string[]} */ chosen) => give("support", chosen)} />
          <p><${Button} look="quiet" icon="remove" onClick=${onRemove}>
            ${say("common.remove-named", { name })}<//></p>
        </div>`}
      ${problems.length > 0 && html`<${Problems} problems=${problems} />`}
    </li>`;
}
