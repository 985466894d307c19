/** Shows what was read from a class list and what was left out, before anything changes. */

import { useApp } from "../context.js";
import { EngineProgress } from "../screens/frame.js";
import { html, useEffect, useState } from "../vendor/htm-preact.mjs";
import { Button, Dialog, Problems, Rods } from "../widgets.js";
import { UnprintableNames } from "./unprintable-names.js";

/** @import { Files, Problem, Values } from "../types.js" */

/**
 * @typedef {Record<string, string>} Choices The config's own keys, such as `name-column`.
 * @typedef {{pasted?: string, files?: Files, choices?: Choices}} ClassSource
 * @typedef {{letter: string, heading: string, role: string | null, seen: string | null}} Column
 * @typedef {{line: number, cells: string[], pupil: Values | null, reason: string | null, left_out:
 *   string | null}} Row
 * @typedef {{message: string, fix: string, option: string | null, answers: {value: string, label:
 *   string}[]}} Question
 * @typedef {{sheets: string[], sheet: string, columns: Column[], rows: Row[], pupils: Values[],
 *   question: Question | null}} Table
 * @typedef {{name?: string, used?: boolean}} Correction
 */

const ROLES = ["name", "level", "table", "language", "support"];
const MOST_ROWS_SHOWN = 400;

/** @param {{source: ClassSource, onUse: (pupils: Values[]) => void, onClose: () => void}} props */
export function ClassReview({ source, onUse, onClose }) {
  const app = useApp();
  const { say } = app;
  const [choices, setChoices] = useState(source.choices ?? {});
  const [read, setRead] = useState(
    /** @type {{table?: Table, problems: Problem[], choices: Choices} | null} */ (null),
  );
  const [corrections, setCorrections] = useState(/** @type {Record<number, Correction>} */ ({}));
  useEffect(() => {
    app.request("pupils.table", { pasted: source.pasted, choices }, source.files).then(
      ({ data }) => setRead({ ...data, choices }),
      (error) => setRead({ problems: [app.explain(error)], choices }),
    );
  }, [choices]);
  /** @param {Choices} more */
  const choose = (more) => {
    const given = Object.entries({ ...choices, ...more }).filter(([, value]) => value);
    setChoices(Object.fromEntries(given));
    if (Object.keys(more).some((key) => !key.endsWith("-column") || key === "name-column"))
      setCorrections({});
  };

  const table = read?.table;
  const rows = (table?.rows ?? []).map((row, index) =>
    corrected(row, corrections[index], table?.columns ?? []),
  );
  const pupils = rows
    .filter((row) => row.used && row.name.trim())
    .map((row) => ({ ...row.pupil, name: row.name.trim() }));
  const leftOut = rows.filter((row) => !row.used && row.reason !== "heading");
  const offered = (table?.columns ?? []).filter((column) => column.seen && !column.role);
  const actions = html`
    <span class="grow hint">${leftOut.length > 0 && say("review.left-out-count", { n: leftOut.length })}</span>
    <${Button} look="quiet" onClick=${onClose}>${say("common.cancel")}<//>
    <${Button} id="use-class" look="primary" icon="check"
      disabled=${!pupils.length || read?.choices !== choices}
      onClick=${() => onUse(pupils)}>
      ${pupils.length ? say("review.use", { n: pupils.length }) : say("common.done")}<//>`;
  return html`
    <${Dialog} title=${say("review.title")} wide=${(table?.columns.length ?? 0) > 1} onClose=${onClose}
      actions=${actions}>
      ${!read && html`<div class="note stack"><${Rods} busy /><${EngineProgress} /></div>`}
      <${Problems} problems=${read?.problems} />
      <${UnprintableNames} names=${pupils.map(({ name }) => name)} />
      ${table?.question && html`<${Asked} question=${table.question} choose=${choose} />`}
      ${table && table.sheets.length > 1 && html`
        <label class="row">${say("review.sheet")}
          <select class="grow" value=${table.sheet} onChange=${(/** @type {any} */ event) => {
            setCorrections({});
            setChoices({ "list-sheet": event.target.value });
          }}>${table.sheets.map((sheet) => html`<option value=${sheet}>${sheet}</option>`)}</select>
        </label>`}
      ${table && rows.length > 0 && html`
        ${offered.length > 0 && html`
          <div class="note row" id="unread-columns">
            <p class="review-help"><strong>${say("review.unread")}</strong></p>
            ${offered.map(({ letter, seen, heading }) => html`
              <${Button} icon="add" onClick=${() => choose({ [`${seen}-column`]: letter })}>
                ${say("review.also", { name: heading || letter })}
              <//>`)}
          </div>`}
        <p class="hint">${say("review.help")}</p>
        <div class="scrolls review" tabindex="0" role="group" aria-label=${say("review.title")}>
          <table class="table">
            <thead><${Head} table=${table} choose=${choose} /></thead>
            <tbody>
              ${rows.slice(0, MOST_ROWS_SHOWN).map((row, index) => html`
                <${ReviewRow} row=${row} columns=${table.columns} onCorrect=${(
                  /** @type {Correction} */ change,
                ) => {
                  setCorrections({ ...corrections, [index]: { ...corrections[index], ...change } });
                }} />`)}
            </tbody>
          </table>
        </div>
        ${rows.length > MOST_ROWS_SHOWN && html`
          <p class="hint">${say("review.more-rows", { n: rows.length - MOST_ROWS_SHOWN })}</p>`}`}
    <//>`;
}

/**
 * A row that was left out and is taken back starts with the text of its name columns.
 * @param {Row} row
 * @param {Correction | undefined} correction
 * @param {Column[]} columns
 */
function corrected(row, correction, columns) {
  const named = row.cells.filter((cell, index) => cell && columns[index]?.role === "name");
  const name = correction?.name ?? row.pupil?.name ?? (named.join(" ") || (row.cells.find(Boolean) ?? ""));
  return { ...row, name: /** @type {string} */ (name), used: correction?.used ?? row.pupil !== null };
}

/** @param {{question: Question, choose: (more: Choices) => void}} props */
function Asked({ question: { message, fix, option, answers }, choose }) {
  return html`
    <div class="note stack" id="question">
      <p><strong>${message}</strong> ${!answers.length && fix}</p>
      <div class="row">
        ${option && answers.map(({ value, label }) => html`
          <${Button} onClick=${() => choose({ [option]: value })}>${label}<//>`)}
      </div>
    </div>`;
}

/**
 * The letters of the name's columns, in the order in which they are printed.
 * @param {Table} table
 */
function nameColumns({ columns, rows }) {
  const named = [...columns.keys()].filter((index) => columns[index].role === "name");
  const whole = rows.find(({ pupil, cells }) => pupil && named.every((index) => cells[index]));
  const reversed = whole && !whole.pupil?.name.startsWith(whole.cells[named[0]]);
  return (reversed ? named.reverse() : named).map((index) => columns[index].letter);
}

/** @param {{table: Table, choose: (more: Choices) => void}} props */
function Head({ table, choose }) {
  const { say } = useApp();
  const { columns } = table;
  const names = nameColumns(table);
  /**
   * @param {Column} column
   * @param {string} role
   */
  const assign = ({ letter, role: old }, role) => {
    /** @type {Choices} */
    const more = {};
    if (old === "name") more["name-column"] = names.filter((each) => each !== letter).join("+");
    else if (old) more[`${old}-column`] = old === "level" ? "none" : "";
    // A name is at most two columns: the one chosen last comes second.
    if (role === "name") more["name-column"] = [...names.slice(-1), letter].join("+");
    else if (role) more[`${role}-column`] = letter;
    choose(more);
  };
  return html`
    <tr>
      <th scope="col"><span class="unseen">${say("review.used")}</span></th>
      <th scope="col" class="printed">
        ${say("review.printed")}
        ${names.length === 2 && html`
          <${Button} icon="mirror" label=${say("review.swap")}
            onClick=${() => choose({ "name-column": `${names[1]}+${names[0]}` })} />`}
      </th>
      ${columns.map((column) => html`
        <th scope="col" class=${column.role ? "in-use" : ""}>
          <select aria-label=${say("review.column", { name: column.heading || column.letter })}
            data-column=${column.letter}
            value=${column.role ?? ""}
            onChange=${(/** @type {any} */ event) => assign(column, event.target.value)}>
            <option value="">${say("review.not-read")}</option>
            ${ROLES.map((role) => html`<option value=${role}>${say(`class.${role}`)}</option>`)}
          </select>
        </th>`)}
    </tr>`;
}

/**
 * @param {{row: ReturnType<typeof corrected>, columns: Column[], onCorrect: (change: Correction) =>
 *   void}} props
 */
function ReviewRow({ row, columns, onCorrect }) {
  const { say } = useApp();
  return html`
    <tr class=${row.used ? "" : `left-out ${row.reason}`}>
      <td>
        <input type="checkbox" checked=${row.used} aria-label=${say("review.use-row", { name: row.name })}
          onChange=${() => onCorrect({ used: !row.used })} />
      </td>
      <td class="printed">
        ${row.used
            ? html`
              <input value=${row.name} aria-label=${say("review.name-on", { line: row.line })}
                spellcheck=${false} dir="auto"
              onInput=${(/** @type {any} */ event) => onCorrect({ name: event.target.value })} />`
            : html`<span class="hint">${row.left_out ?? say("review.left-out")}</span>`}
      </td>
      ${columns.map(({ role }, index) => html`<td class=${role ? "in-use" : ""}>${row.cells[index]}</td>`)}
    </tr>`;
}
