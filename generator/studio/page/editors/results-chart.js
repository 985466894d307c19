// A tournament's wall chart and diplomas, filled in from the results.

import { useApp } from "../context.js";
import { download } from "../files.js";
import { html, useEffect, useState } from "../vendor/htm-preact.mjs";
import { Button, Problems, Rods } from "../widgets.js";
import { useWork } from "./shared.js";

/** @import { Files } from "../types.js" */

const HAS_TOURNAMENT = /^[^#\n]*\btournament\b/m; // - kind: tournament

/** @param {{games: Files}} props */
export function ResultsChart({ games }) {
  const app = useApp();
  const { say } = app;
  const [lessons, setLessons] = useState(/** @type {{id: string, name: string, text: string}[]} */ ([]));
  const [chosen, setChosen] = useState("");
  const work = useWork();
  useEffect(() => {
    app.shelf.all().then(
      (kept) => {
        const tournaments = kept.filter(({ text }) => HAS_TOURNAMENT.test(text));
        setLessons(tournaments);
        setChosen(tournaments[0]?.id ?? "");
      },
      () => undefined, // the chart can be made without a lesson
    );
  }, []);
  useEffect(work.stop, [games, chosen]);

  const save = async () => {
    const lesson = chosen ? await app.navigation.sourceAt(app.navigation.addressOfKept(chosen).slice(1)) : null;
    const asked = { games: Object.keys(games), text: lesson?.text };
    const files = { ...lesson?.files, ...games };
    const reply = await work.run((signal) => app.request("results.chart", asked, files, { signal }));
    if (!reply) return;
    work.setProblems(reply.data.notes);
    download(`${say("results-chart.file-name")}.pdf`, reply.files["chart.pdf"]);
  };
  return html`
    <div class="row results-chart">
      <span class="grow" />
      ${lessons.length > 0 && html`
        <label class="editor-field">
          ${say("results-chart.lesson")}
          <select id="chart-lesson" value=${chosen} onChange=${(/** @type {any} */ event) => setChosen(event.target.value)}>
            ${lessons.map(({ id, name }) => html`<option value=${id}>${name}</option>`)}
            <option value="">${say("results-chart.no-lesson")}</option>
          </select>
        </label>`}
      ${work.isBusy && html`<${Rods} busy />`}
      <${Button} id="download-chart" icon="star" disabled=${work.isBusy} onClick=${save}>${say("results-chart.save")}<//>
    </div>
    <${Problems} problems=${work.problems} />`;
}
