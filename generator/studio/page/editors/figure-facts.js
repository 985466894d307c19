// What the numbers say of a figure and of its board, in plain words.

import { useApp } from "../context.js";
import { Icon } from "../icons.js";
import { html } from "../vendor/htm-preact.mjs";
import { boxOf } from "./draft.js";

/** @import { Cell, Draft } from "./draft.js" */
/**
 * @typedef {object} Study
 * @property {"" | "empty" | "pieces" | "too-many-squares" | "too-large"} fault
 * @property {number} pieces
 * @property {Cell[]} loose the squares outside the largest piece
 * @property {number[]} strays the details that are off the figure
 * @property {{perfect: number, allIn: number, mean: number}} [odds]
 */
/** @typedef {{verdict: string, total: number | null, shipped: [number, number] | null}} Standing */
/** @typedef {{largest: [number, number], mostSquares: number, rounds: number}} Bounds */

const METER_ROOM = 1.2; // of the larger total

/**
 * @param {number} value
 * @param {string} language
 */
function oneDecimal(value, language) {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return value.toLocaleString(language, digits).replace("-", "−");
}

/**
 * A chance that is merely small is never shown as none.
 * @param {number} share
 * @param {string} language
 */
function percent(share, language) {
  return share.toLocaleString(language, { style: "percent", maximumSignificantDigits: share < 0.01 ? 1 : undefined });
}

/** @param {{draft: Draft, study: Study | null, bounds: Bounds}} props */
export function FigureFaults({ draft, study, bounds }) {
  const { say } = useApp();
  const [rows, columns] = bounds.largest;
  const blanks = { n: study?.pieces ?? 0, most: bounds.mostSquares, rows, columns };
  const fault = study?.fault && study.fault !== "empty" && draft.cells.length ? study.fault : "";
  const note = fault ? say(`figure-editor.fault.${fault}`, blanks) : "";
  const strays = draft.marks.length ? study?.strays.length : 0;
  return html`
    <div class="figure-faults" aria-live="polite">
      ${note && html`<p class="problem"><${Icon} name="warning" />${note}</p>`}
      ${
        !note && strays
          ? html`
        <p class="problem warning"><${Icon} name="warning" />${say("figure-editor.strays", { n: strays })}</p>`
          : ""
      }
    </div>`;
}

/** @param {{draft: Draft, study: Study | null}} props */
export function FigureFacts({ draft, study }) {
  const { say, language } = useApp();
  const { rows, columns } = boxOf(draft.cells);
  const odds = draft.cells.length ? study?.odds : undefined;
  const facts = [
    ["area", say("figure-editor.squares", { n: draft.cells.length })],
    ["size", `${columns} × ${rows}`],
    ["perfect", odds ? percent(odds.perfect, language) : "–"],
    ["all-in", odds ? percent(odds.allIn, language) : "–"],
    ["mean", odds ? oneDecimal(odds.mean, language) : "–"],
  ];
  return html`
    <dl class="figure-facts">
      ${facts.map(
        ([key, value]) => html`
        <div><dt>${say(`figure-editor.fact.${key}`)}</dt><dd data-fact=${key}>${value}</dd></div>`,
      )}
    </dl>`;
}

/** @param {{standing: Standing, rounds: number}} props */
export function BoardStanding({ standing: { verdict, total, shipped }, rounds }) {
  const { say, language } = useApp();
  // A phrase whose key ended in -few would be taken for a plural form.
  const key = verdict === "too-few" ? "too-few-figures" : verdict;
  const theirs = shipped ? (shipped[0] + shipped[1]) / 2 : null;
  const longest = Math.max(total ?? 0, theirs ?? 0, 1) * METER_ROOM;
  const range = [...new Set(shipped?.map((each) => Math.round(each).toLocaleString(language)))].join("–");
  /** @param {string} whose @param {number} value @param {string} shown */
  const bar = (whose, value, shown) => html`
    <div class=${`standing-bar ${whose}`}>
      <span>${say(`figure-editor.${whose}`)}</span>
      <i style=${`width: ${(100 * Math.max(0, value)) / longest}%`} />
      <strong data-total=${whose}>${shown}</strong>
    </div>`;
  return html`
    <div class=${`standing ${verdict}`}>
      ${total !== null && bar("own", total, Math.round(total).toLocaleString(language).replace("-", "−"))}
      ${theirs !== null && bar("shipped", theirs, range)}
      <p aria-live="polite">${say(`figure-editor.verdict.${key}`, { n: rounds })}</p>
    </div>`;
}
