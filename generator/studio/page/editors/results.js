// Filled checkers and game records in; the class's table and its CSV out.

import { useApp } from "../context.js";
import { download, freeName, withoutFile } from "../files.js";
import { Icon } from "../icons.js";
import { useDraft } from "../state/drafts.js";
import { html, useEffect, useState } from "../vendor/htm-preact.mjs";
import { Button, DropZone, FileButton, Problems, Rods } from "../widgets.js";
import { ResultsChart } from "./results-chart.js";
import { useWork } from "./shared.js";

/** @import { Files, Reply, Request, Say } from "../types.js" */
/** @typedef {(string | number | null)[]} Row */

export const RESULT_FILES = "results";
/** @type {Files} */
const NO_FILES = {};

/**
 * Every tablet saves its game under the same name, so a name alone does not tell that a file is here already.
 * @param {Files} files
 * @param {Files} more
 */
export function withMore(files, more) {
  const all = { ...files };
  for (const [name, bytes] of Object.entries(more)) {
    const isSame = (/** @type {Uint8Array} */ old) =>
      old.length === bytes.length && old.every((byte, at) => byte === bytes[at]);
    if (!Object.values(all).some(isSame)) all[freeName(name, all)] = bytes;
  }
  return all;
}

/** @param {{id: string, title: string, rows: Row[], remarks?: number}} props `remarks` is a column of sentences. */
function Table({ id, title, rows: [headings, ...rows], remarks }) {
  const isNumbers = headings.map((_, column) => rows.some((row) => typeof row[column] === "number"));
  const look = (/** @type {number} */ column) => (isNumbers[column] ? "number" : "");
  /**
   * @param {Row[0]} cell
   * @param {number} column
   */
  const cellLook = (cell, column) => (column === remarks && cell ? "remarks" : look(column));
  const shown = (/** @type {Row[0]} */ cell) => (typeof cell === "number" ? String(cell).replace("-", "−") : cell);
  return html`
    <section class="stack results-table">
      <h2>${title}</h2>
      <div class="scrolls" tabindex="0" role="group" aria-label=${title}>
        <table class="table" id=${id}>
          <thead>
            <tr>${headings.map((cell, column) => html`<th scope="col" class=${look(column)}>${cell}</th>`)}</tr>
          </thead>
          <tbody>
            ${rows.map(
              (row) => html`
              <tr>${row.map((cell, column) => html`<td class=${cellLook(cell, column)}>${shown(cell)}</td>`)}</tr>`,
            )}
          </tbody>
        </table>
      </div>
    </section>`;
}

/** @param {{request: Request, say: Say, language: string}} props */
export function Results({ request, say, language }) {
  const app = useApp();
  const [files, setFiles] = useDraft(RESULT_FILES, NO_FILES, { names: true });
  const [reply, setReply] = useState(/** @type {Reply | null} */ (null));
  const [progress, setProgress] = useState({ done: 0, total: 0 });
  const work = useWork();
  const names = Object.keys(files);
  useEffect(() => {
    work.stop();
    if (!names.length) {
      setReply(null);
      return;
    }
    /** @type {(stage: string, done: number, total: number) => void} */
    const onProgress = (_, done, total) => setProgress({ done, total });
    setProgress({ done: 0, total: names.length });
    // A table that no longer matches the files must not stay.
    work.run((signal) => request("results.collect", {}, files, { signal, onProgress })).then(setReply);
  }, [files, language]);

  /** @param {Files} more */
  const add = async (more) => {
    setFiles((sofar) => withMore(sofar, more));
    // A saved set of figures is no result, and opens as it does anywhere else.
    const reply = await request("figures.dropped", { names: Object.keys(more) }, more).catch(() => null);
    if (!reply?.data.edits) return;
    setFiles((sofar) => Object.fromEntries(Object.entries(sofar).filter(([, bytes]) => !Object.values(more).includes(bytes))));
    app.navigation.openFiles(more);
  };
  /** @param {string} gone */
  const drop = (gone) => setFiles(withoutFile(files, gone));
  const clear = async () => {
    if (await app.confirmLoss(say("results.clear-ask"), say("results.clear"))) setFiles(NO_FILES);
  };
  const games = reply?.data.games ?? 0;
  return html`
    <${DropZone} look=${`drop results-drop ${names.length ? "in-use" : ""}`} onFiles=${add}>
      <${Icon} name="results" />
      <strong>${say("results.drop")}</strong>
      <p class="hint">${say("results.how")}</p>
      <${FileButton} id="add-results" multiple look=${names.length ? "" : "primary"} onFiles=${add}>
        ${say("results.choose")}
      <//>
    <//>
    ${
      names.length > 0 &&
      html`
      <ul class="results-files" aria-label=${say("results.files")}>
        ${names.map(
          (name) => html`
          <li>
            <span class="clipped">${name}</span>
            <${Button} icon="close" label=${say("results.leave-out", { file: name })} onClick=${() => drop(name)} />
          </li>`,
        )}
      </ul>
      <p><${Button} id="clear-results" look="quiet" icon="remove" onClick=${clear}>${say("results.clear")}<//></p>`
    }
    ${
      work.isBusy &&
      html`
      <div class="row">
        <${Rods} busy />
        <progress class="grow" aria-label=${say("results.reading")} value=${progress.done} max=${progress.total} />
        <${Button} onClick=${work.stop}>${say("common.cancel")}<//>
      </div>`
    }
    <${Problems} problems=${[...work.problems, ...(reply?.data.notes ?? [])]} />
    <div class="row" aria-live="polite">
      ${
        reply &&
        html`
        <p class="grow" id="results-count">${games ? say("results.games", { n: games }) : say("results.none")}</p>`
      }
      ${
        reply &&
        games > 0 &&
        html`
        <${Button} id="download-csv" look="primary" icon="save" disabled=${work.isBusy}
          onClick=${() => download(`${say("results.file-name")}.csv`, reply.files.csv)}>${say("results.save")}<//>`
      }
    </div>
    ${
      reply &&
      games > 0 &&
      html`
      <${ResultsChart} games=${files} />
      <${Table} id="results-pupils" title=${say("results.by-pupil")} rows=${reply.data.pupils} />
      <${Table} id="results-games" title=${say("results.by-game")} rows=${reply.data.table}
        remarks=${reply.data.remarks} />`
    }`;
}
