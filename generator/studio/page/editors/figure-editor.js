// The dialog in which figures are drawn. The lesson changes only when it closes, in one step.

import { useApp } from "../context.js";
import { download } from "../files.js";
import { TRAVELS } from "../state/history.js";
import { html, useState } from "../vendor/htm-preact.mjs";
import { Button, Dialog, DropZone, FileButton, Problems } from "../widgets.js";
import { BLANK, changed, isDrawn, mirrored, painted, turned } from "./draft.js";
import { FigureBoard } from "./figure-board.js";
import { FigureFacts, FigureFaults } from "./figure-facts.js";
import { FigureGrid } from "./figure-grid.js";
import { letterAt } from "./figure-picture.js";
import { PileProgress, PupilChoice, waitingPupils } from "./figure-pile.js";
import { FigureList, ShippedFigures, ToolPicker } from "./figure-tools.js";
import { ownProblem, Swatches, useAnswer, useWork, withChange, without } from "./shared.js";

/** @import { Choice, Files, Reply, Request } from "../types.js" */
/** @import { Draft, Mark } from "./draft.js" */
/** @import { Editor } from "./editor-state.js" */
/** @import { Hint } from "./figure-board.js" */
/** @import { Bounds } from "./figure-facts.js" */
/** @import { Tool } from "./figure-grid.js" */
/**
 * @typedef {Bounds & {stamps: (Mark & {label: string})[], colors: Choice[], mostFigures: number, pupils?: string[]}} Tools
 */
/** @typedef {{drafts: Draft[], chosen: number}} Drawings */

/**
 * `ask` knows the material's size of square. `use` tells what the figures are for.
 * `writer` is the request that turns the drafts into what `onDone` puts in the lesson.
 * @param {{editor: Editor<{tools: Tools}, Drawings>, use: "board" | "pile" | "named" | "list", ask: Request,
 *   writer: string, onDone: (reply: Reply) => void}} props
 */
export function FigureEditor({ editor, use, ask, writer, onDone }) {
  const app = useApp();
  const { say } = app;
  const { tools } = editor.given;
  const { drafts, chosen } = editor.work;
  const draft = drafts[chosen];
  const { pupils = [] } = tools;
  const isPile = use === "pile";
  const [tool, setTool] = useState(/** @type {Tool} */ ("squares"));
  const [isPicking, setPicking] = useState(false);
  const [hinted, setHinted] = useState(/** @type {{hint: Hint, drafts: Draft[], chosen: number} | null} */ (null));
  const work = useWork();
  const hint = hinted?.drafts === drafts && hinted.chosen === chosen ? hinted.hint : null;
  const question = JSON.stringify([draft.cells, draft.marks.map((mark) => [mark.at, mark.numbers])]);
  const study = useAnswer(question, (signal) => ask("figures.study", { figure: draft }, {}, { signal }));

  /** @param {string} key @param {Record<string, number>} [blanks] */
  const tell = (key, blanks) => work.setProblems([ownProblem(say(key, blanks))]);

  /** @param {Draft} next @param {boolean | string} [step] as for `editor.change` */
  const redraw = (next, step = true) => {
    work.setProblems([]);
    editor.change((now) => ({ drafts: withChange(now.drafts, now.chosen, next) }), step);
  };

  /** @param {Draft[]} more */
  const add = (more) => {
    setPicking(false);
    const drawn = drafts.filter(isDrawn).length;
    if (drawn + more.length > tools.mostFigures) tell("figure-editor.full", { n: tools.mostFigures });
    else if (more.length) editor.change((now) => ({ drafts: [...now.drafts.filter(isDrawn), ...more], chosen: drawn }));
  };

  /** @param {Draft[]} rest */
  const keepOnly = (rest) => {
    const place = rest.includes(draft) ? rest.indexOf(draft) : Math.min(chosen, rest.length - 1);
    editor.change(() => ({ drafts: rest.length ? rest : [BLANK], chosen: Math.max(0, place) }));
  };

  /** An empty figure is passed over, as its pupil may have been away. */
  const nextPupil = () => {
    if (isDrawn(draft) && study.isCurrent && study.data?.fault) return tell("figure-editor.mend-first");
    setTool("squares");
    const [pupil] = waitingPupils(pupils, drafts, draft.pupil);
    add([{ ...BLANK, by: pupil, pupil }]);
    if (!pupils.length) document.getElementById("figure-by")?.focus();
  };

  /** A draft that is no figure is shown instead. @param {string} name */
  const written = async (name) => {
    const figures = drafts.filter(isDrawn);
    const reply = await work.run((signal) => ask(name, { figures }, {}, { signal }));
    if (reply?.data.faulty === undefined) return reply;
    editor.change(() => ({ chosen: drafts.indexOf(figures[reply.data.faulty]) }), false);
    tell("figure-editor.mend-first");
    return null;
  };

  const finish = async () => {
    if (!editor.isChanged) return editor.close();
    const reply = await written(writer);
    if (reply && editor.isLatest()) onDone(reply);
  };

  const save = async () => {
    const reply = await written("figures.save-set");
    if (reply) download(`${say("figure-editor.file-name")}.yaml`, Object.values(reply.files)[0]);
  };

  /** @param {Files} files */
  const open = async (files) => {
    const reply = await work.run((signal) =>
      ask("figures.open-set", { sets: Object.keys(files) }, files, { signal }),
    );
    if (!reply) return;
    const [text, yes, no] = ["ask", "add", "replace"].map((key) => say(`figure-editor.open-${key}`));
    const adds = !drafts.some(isDrawn) || (await app.ask({ text, yes, no }));
    if (adds) add(reply.data.figures);
    else if (adds === false) editor.change(() => ({ drafts: reply.data.figures, chosen: 0 }));
  };

  /** @param {string} key @param {string} value @param {(text: string) => Draft} typed */
  const textField = (key, value, typed) => html`
    <label class="editor-field">
      ${say(`figure-editor.${key}`)}
      <input type="text" id=${`figure-${key}`} maxlength="60" value=${value}
        onKeyDown=${(/** @type {KeyboardEvent} */ event) => isPile && event.key === "Enter" && nextPupil()}
        onInput=${(/** @type {any} */ event) => redraw(typed(event.target.value), `${key} ${chosen}`)} />
    </label>`;

  const isEmpty = !draft.cells.length;
  const asksWhose = !pupils.length && (isPile || drafts.some((each) => each.by));
  const copy = { ...draft, name: undefined, was: draft.was && { ...draft.was, name: undefined } };
  const actions = html`
    <${FileButton} look="quiet" accept=".yaml,.yml,.txt" multiple onFiles=${open}>${say("figure-editor.open")}<//>
    <${Button} id="save-set" look="quiet" icon="save" disabled=${!drafts.some(isDrawn)} onClick=${save}>
      ${say("figure-editor.save")}
    <//>
    <div class="editor-messages"><${Problems} problems=${work.problems} /></div>
    <${Button} onClick=${editor.cancel}>${say("common.cancel")}<//>
    <${Button} id="figures-done" look="primary" onClick=${finish}>${say("common.done")}<//>`;
  return html`
    <div class="figure-editor">
      <${Dialog} wide title=${say("figure-editor.title-bar")} onClose=${finish} onTravel=${editor.travel}
        actions=${actions}>
        <${DropZone} look="figure-desk" onFiles=${open}>
          <div class="figure-shelf">
            <${FigureList} drafts=${drafts} chosen=${chosen}
              onChoose=${(/** @type {number} */ place) => editor.change(() => ({ chosen: place }), false)} />
            <${Button} id="new-figure" icon="add" onClick=${() => add([BLANK])}>${say("figure-editor.new")}<//>
            <${Button} id="shipped-figure" icon="picture" onClick=${() => setPicking(true)}>
              ${say("figure-editor.shipped-button")}
            <//>
          </div>
          <div class="figure-easel">
            <div class="row">
              <h3 class="grow">${draft.by || say("figure-editor.figure", { letter: letterAt(chosen) })}</h3>
              <div class="figure-actions">
                ${TRAVELS.map((travel) => html`
                  <${Button} icon=${travel} label=${say(`editor.${travel}`)} disabled=${!editor.canTravel(travel)}
                    data-repeats onClick=${() => editor.travel(travel)} />`)}
                <${Button} icon="turn" label=${say("figure-editor.turn")} data-repeats disabled=${isEmpty}
                  onClick=${() => redraw(turned(draft))} />
                <${Button} icon="mirror" label=${say("figure-editor.mirror")} disabled=${isEmpty}
                  onClick=${() => redraw(mirrored(draft))} />
                <${Button} icon="copy" label=${say("figure-editor.copy")} disabled=${isEmpty}
                  onClick=${() => add([copy])} />
                <${Button} icon="remove" label=${say("figure-editor.remove")} onClick=${() => keepOnly(without(drafts, chosen))} />
              </div>
            </div>
            <${ToolPicker} tool=${tool} stamps=${tools.stamps} onChoose=${setTool} />
            <${FigureGrid} key=${`${chosen} of ${drafts.length}`} draft=${draft} place=${chosen} tool=${tool}
              onChange=${redraw} loose=${study.data?.loose ?? []} strays=${study.data?.strays ?? []} hinted=${hint?.cell ?? null} />
            <div class="figure-notes">
              <p class="hint">${say(tool === "squares" ? "figure-editor.how" : "figure-editor.how-details")}</p>
              <p class="hint" id="figure-keys">${say("figure-editor.keys")}</p>
              <${FigureFaults} draft=${draft} study=${study.data} bounds=${tools} />
            </div>
          </div>
          <div class="figure-side">
            <${Problems} problems=${[...(isEmpty ? (draft.problems ?? []) : []), ...study.problems]} />
            ${use === "named" && textField("name", draft.name ?? "", (name) => ({ ...draft, name }))}
            ${isPile && html`
              <${PileProgress} drafts=${drafts} pupils=${pupils} onNext=${nextPupil} onKeep=${keepOnly} />`}
            ${pupils.length > 0 && html`<${PupilChoice} draft=${draft} pupils=${pupils} onChange=${redraw} />`}
            ${asksWhose && textField("by", draft.by ?? "", (by) => changed(draft, { by }))}
            ${textField("title", draft.title, (title) => changed(draft, { title, titles: null }))}
            <${Swatches} name="figure-color" colors=${tools.colors} color=${draft.color}
              onChange=${(/** @type {string} */ color) => redraw(changed(draft, { color }))} />
            <${FigureFacts} draft=${draft} study=${study.data} />
            ${
              use === "board" &&
              html`
              <${FigureBoard} drafts=${drafts} chosen=${chosen} rounds=${tools.rounds} ask=${ask} hint=${hint}
                isFigure=${study.isCurrent && study.data?.fault === ""} onAdd=${add}
                onRemove=${(/** @type {number} */ place) => keepOnly(without(drafts, place))}
                onHint=${(/** @type {Hint} */ given) => setHinted({ hint: given, drafts, chosen })}
                onTakeHint=${() => hint?.cell && redraw(painted(draft, [hint.cell], hint.added))} />`
            }
          </div>
        <//>
      <//>
      ${isPicking && html`<${ShippedFigures} request=${ask} onPick=${add} onClose=${() => setPicking(false)} />`}
    </div>`;
}
