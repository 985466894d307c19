/** Shows what was read from a class list and what was left out, before anything changes. */

import { useApp } from "../context.js";
import { EngineProgress } from "../screens/frame.js";
import { useDraft } from "../state/drafts.js";
import { html, useEffect, useState } from "../vendor/htm-preact.mjs";
import { Button, Dialog, Problems, Rods } from "../widgets.js";
import { UnprintableNames } from "./unprintable-names.js";

/** @import { Files, Problem, Values } from "../types.js" */

/**
 * @typedef {Record<string, string>} Choices The config's own keys, such as `name-column`.
 * @typedef {{pasted?: string, files?: Files, choices?: Choices}} ClassSource
 * @typedef {{letter: string, heading: string, role: string | null, seen: string | null}} Column
 * @typedef {{line: number, cells: string[], pupil: Values | null, reason: string | null, left_out:
 *   string | null, doubt: string | null, note: string | null, with_note: string | null}} Row
 * @typedef {{default: string, message: string, fix: string, option: string | null, answers: {value: string, label:
 *   string}[]}} Question
 * @typedef {{sheets: string[], sheet: string, columns: Column[], rows: Row[], pupils: Values[],
 *   encoding: string, question: Question | null, guess: Question | null}} Table
 * @typedef {{name?: string, used?: boolean}} Correction
 */

const ROLES = ["name", "level", "table", "language", "support", "grade"];
// Each code page, with letters that show a teacher which one is theirs
const ENCODINGS = {
  cp1252: "å ä ö é ñ", cp1250: "ł č ő ș", cp1257: "ā ė ņ ū", cp1254: "ğ ı ş", cp1251: "б ж ї я", cp1253: "α β γ",
  cp1256: "ا ب ت", "mac-roman": "å ä ö (Mac)", cp850: "å ä ö (DOS)",
};
const NO_CORRECTIONS = /** @type {Record<number, Correction>} */ ({});
const NO_CHOICES = /** @type {Choices} */ ({});
const MOST_ROWS_SHOWN = 400;

/** @param {{source: ClassSource, onUse: (pupils: Values[]) => void, onClose: () => void}} props */
export function ClassReview({ source, onUse, onClose }) {
  const app = useApp();
  const { say } = app;
  const [choices, setChoices] = useDraft("review.choices", source.choices ?? NO_CHOICES, { names: true });
  // It stays on show once it is answered, so that a slip can be mended.
  const [question, setQuestion] = useState(/** @type {Question | null} */ (null));
  const [read, setRead] = useState(
    /** @type {{table?: Table, problems: Problem[], choices: Choices} | null} */ (null),
  );
  const [corrections, setCorrections] = useDraft("review.corrections", NO_CORRECTIONS, { names: true });
  useEffect(() => {
    app.request("pupils.table", { pasted: source.pasted, choices }, source.files).then(
      ({ data }) => {
        setRead({ ...data, choices });
        const asked = data.table.question ?? data.table.guess;
        if (asked && asked.option !== "list-sheet") setQuestion(asked);
      },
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
  // The pupils keep the order of the list, whatever is shown first.
  const doubted = [...rows.keys()].filter((index) => rows[index].doubt);
  const shown = [...doubted, ...[...rows.keys()].filter((index) => !rows[index].doubt)].slice(0, MOST_ROWS_SHOWN);
  const asked = table?.question ?? question;
  const encoding = choices["list-encoding"] ?? table?.encoding;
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
      ${asked && html`
        <${Asked} question=${asked} choose=${choose}
          chosen=${choices[asked.option ?? ""] ?? asked.default} />`}
      ${encoding && html`
        <label class="row">${say("review.letters")}
          <select id="list-encoding" value=${encoding}
            onChange=${(/** @type {any} */ event) => choose({ "list-encoding": event.target.value })}>
            ${Object.entries(ENCODINGS).map(([name, letters]) => html`<option value=${name}>${letters}</option>`)}
          </select>
        </label>`}
      ${table && table.sheets.length > 1 && html`
        <label class="row">${say("review.sheet")}
          <select class="grow" value=${table.sheet} onChange=${(/** @type {any} */ event) => {
            setCorrections({});
            setQuestion(null);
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
        <p class="hint">
          ${doubted.length > 0 && html`<strong>${say("review.doubted", { n: doubted.length })}</strong> `}
          ${rows.some((row) => row.note) && `${say("review.notes")} `}${say("review.help")}
        </p>
        <div class="scrolls review" tabindex="0" role="group" aria-label=${say("review.title")}>
          <table class="table">
            <thead><${Head} table=${table} choose=${choose} /></thead>
            <tbody>
              ${shown.map((index) => html`
                <${ReviewRow} key=${index} row=${rows[index]} columns=${table.columns} onCorrect=${(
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

/** @param {{question: Question, chosen: string, choose: (more: Choices) => void}} props */
function Asked({ question: { message, fix, option, answers, default: taken }, chosen, choose }) {
  const { say } = useApp();
  return html`
    <div class="note stack" id="question">
      <p><strong>${taken ? say("review.which-reading") : message}</strong>
        ${!answers.length && fix}</p>
      <div class="row">
        ${option && answers.map(({ value, label }) => html`
          <${Button} icon=${value === chosen ? "check" : undefined} aria-pressed=${value === chosen}
            onClick=${() => choose({ [option]: value })}>${label}<//>`)}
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
  const note = row.note ?? "";
  const hasNote = row.name === row.with_note;
  return html`
    <tr class=${row.used ? row.doubt && "doubted" : `left-out ${row.reason}`}>
      <td>
        <input type="checkbox" checked=${row.used} aria-label=${say("review.use-row", { name: row.name })}
          onChange=${() => onCorrect({ used: !row.used })} />
      </td>
      <td class="printed">
        ${row.used
            ? html`
              <input value=${row.name} aria-label=${say("review.name-on", { line: row.line })}
                spellcheck=${false} dir="auto"
              onInput=${(/** @type {any} */ event) => onCorrect({ name: event.target.value })} />
              ${row.doubt && html`<p class="hint">${row.doubt}</p>`}
              ${note && html`
                <${Button} look="quiet" icon=${hasNote ? "remove" : "add"}
                  onClick=${() => onCorrect({ name: hasNote ? row.pupil?.name : row.with_note })}>
                  ${say(hasNote ? "review.take-off" : "review.put-back", { note })}
                <//>`}`
            : html`<span class="hint">${row.left_out ?? say("review.left-out")}</span>`}
      </td>
      ${columns.map(({ role }, index) => html`<td class=${role ? "in-use" : ""}>${row.cells[index]}</td>`)}
    </tr>`;
}
