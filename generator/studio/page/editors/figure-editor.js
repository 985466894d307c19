// The dialog in which figures are drawn. The lesson changes only when it closes, in one step.

import { useApp } from "../context.js";
import { download } from "../files.js";
import { html, useState } from "../vendor/htm-preact.mjs";
import { Button, Dialog, FileButton, Problems } from "../widgets.js";
import { BLANK, changed, mirrored, painted, turned } from "./draft.js";
import { FigureBoard } from "./figure-board.js";
import { FigureFacts, FigureFaults } from "./figure-facts.js";
import { FigureGrid } from "./figure-grid.js";
import { letterAt } from "./figure-picture.js";
import { FigureList, ShippedFigures, ToolPicker } from "./figure-tools.js";
import { ownProblem, Swatches, useAnswer, useWork, withChange, without } from "./shared.js";

/** @import { Choice, Files, Request, Value } from "../types.js" */
/** @import { Draft, Mark } from "./draft.js" */
/** @import { Hint } from "./figure-board.js" */
/** @import { Bounds } from "./figure-facts.js" */
/** @import { Tool } from "./figure-grid.js" */
/** @typedef {Bounds & {stamps: (Mark & {label: string})[], colors: Choice[], mostFigures: number}} Tools */
/** @typedef {{drafts: Draft[], chosen: number}} Desk */

const MOST_UNDOS = 200;

/** @param {Draft} draft */
function isDrawn(draft) {
  return draft.cells.length > 0 || draft.value !== undefined;
}

/** @param {Desk} first */
function useDesk(first) {
  const [steps, setSteps] = useState({
    past: /** @type {Desk[]} */ ([]),
    now: first,
    future: /** @type {Desk[]} */ ([]),
  });
  return {
    ...steps.now,
    canUndo: steps.past.length > 0,
    canRedo: steps.future.length > 0,
    /** @param {(desk: Desk) => Partial<Desk>} change @param {boolean} [isNewStep] */
    change: (change, isNewStep = true) =>
      setSteps(({ past, now, future }) => {
        const next = { ...now, ...change(now) };
        if (isNewStep) return { past: [...past.slice(-MOST_UNDOS), now], now: next, future: [] };
        return { past, now: next, future: next.drafts === now.drafts ? future : [] };
      }),
    undo: () =>
      setSteps((all) => {
        const now = all.past.at(-1);
        return now ? { past: all.past.slice(0, -1), now, future: [all.now, ...all.future] } : all;
      }),
    redo: () =>
      setSteps((all) => {
        const [now, ...future] = all.future;
        return now ? { past: [...all.past, all.now], now, future } : all;
      }),
  };
}

/**
 * `ask` knows the material's size of square. `use` tells what the figures are for.
 * @param {{first: Draft[], tools: Tools, use: "board" | "named" | "list", ask: Request,
 *   onDone: (drafts: Draft[], values: Value[], names: string[]) => void, onCancel: () => void}} props
 */
export function FigureEditor({ first, tools, use, ask, onDone, onCancel }) {
  const { say } = useApp();
  const desk = useDesk({ drafts: first.length ? first : [BLANK], chosen: 0 });
  const { drafts, chosen } = desk;
  const draft = drafts[chosen];
  const [tool, setTool] = useState(/** @type {Tool} */ ("squares"));
  const [isPicking, setPicking] = useState(false);
  const [hinted, setHinted] = useState(/** @type {{hint: Hint, drafts: Draft[], chosen: number} | null} */ (null));
  const [typedIn, setTypedIn] = useState("");
  const work = useWork();
  const hint = hinted?.drafts === drafts && hinted.chosen === chosen ? hinted.hint : null;
  const question = JSON.stringify([draft.cells, draft.marks.map((mark) => [mark.at, mark.numbers])]);
  const study = useAnswer(question, (signal) => ask("figures.study", { figure: draft }, {}, { signal }));

  /** @param {string} key @param {Record<string, number>} [blanks] */
  const tell = (key, blanks) => work.setProblems([ownProblem(say(key, blanks))]);

  /** @param {Draft} next @param {boolean} [isNewStep] */
  const redraw = (next, isNewStep = true) => {
    work.setProblems([]);
    desk.change((now) => ({ drafts: withChange(now.drafts, now.chosen, next) }), isNewStep);
  };

  /** The letters that are typed in one field are one step to undo. @param {string} field @param {Draft} next */
  const retype = (field, next) => {
    redraw(next, typedIn !== field);
    setTypedIn(field);
  };

  /** @param {Draft[]} more */
  const add = (more) => {
    setPicking(false);
    const kept = drafts.filter(isDrawn);
    if (kept.length + more.length > tools.mostFigures) tell("figure-editor.full", { n: tools.mostFigures });
    else if (more.length) desk.change(() => ({ drafts: [...kept, ...more], chosen: kept.length }));
  };

  const remove = () =>
    desk.change(() => {
      const rest = without(drafts, chosen);
      return { drafts: rest.length ? rest : [BLANK], chosen: Math.max(0, Math.min(chosen, rest.length - 1)) };
    });

  /** A draft that is no figure is shown instead. @param {string} name */
  const written = async (name) => {
    const figures = drafts.filter(isDrawn);
    const reply = await work.run((signal) => ask(name, { figures }, {}, { signal }));
    if (reply?.data.faulty === undefined) return reply;
    desk.change(() => ({ chosen: drafts.indexOf(figures[reply.data.faulty]) }), false);
    tell("figure-editor.mend-first");
    return null;
  };

  const finish = async () => {
    if (!desk.canUndo) return onCancel();
    const reply = await written("figures.write");
    if (reply) onDone(drafts.filter(isDrawn), reply.data.values, reply.data.names);
  };

  const save = async () => {
    const reply = await written("figures.save-set");
    if (reply) download(`${say("figure-editor.file-name")}.yaml`, Object.values(reply.files)[0]);
  };

  /** @param {Files} files */
  const open = async (files) => {
    const reply = await work.run((signal) =>
      ask("figures.open-set", { file: Object.keys(files)[0] }, files, { signal }),
    );
    if (reply) desk.change(() => ({ drafts: reply.data.figures, chosen: 0 }));
  };

  /** @param {KeyboardEvent} event */
  const shortcut = (event) => {
    const key = event.key.toLowerCase();
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
    if (!(event.ctrlKey || event.metaKey) || isTyping || !["z", "y"].includes(key)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) desk.redo();
    else desk.undo();
  };

  /** @param {string} key @param {string} value @param {(text: string) => Draft} typed */
  const textField = (key, value, typed) => html`
    <label class="editor-field">
      ${say(`figure-editor.${key}`)}
      <input type="text" id=${`figure-${key}`} maxlength="60" value=${value} onBlur=${() => setTypedIn("")}
        onInput=${(/** @type {any} */ event) => retype(key, typed(event.target.value))} />
    </label>`;

  const isEmpty = !draft.cells.length;
  const copy = { ...draft, index: undefined, name: undefined };
  const actions = html`
    <${FileButton} look="quiet" accept=".yaml,.yml,.txt" onFiles=${open}>${say("figure-editor.open")}<//>
    <${Button} id="save-set" look="quiet" icon="save" disabled=${!drafts.some(isDrawn)} onClick=${save}>
      ${say("figure-editor.save")}
    <//>
    <div class="editor-messages"><${Problems} problems=${work.problems} /></div>
    <${Button} onClick=${onCancel}>${say("common.cancel")}<//>
    <${Button} id="figures-done" look="primary" onClick=${finish}>${say("common.done")}<//>`;
  return html`
    <div class="figure-editor" onKeyDown=${shortcut}>
      <${Dialog} wide title=${say("figure-editor.title-bar")} onClose=${finish} actions=${actions}>
        <div class="figure-desk">
          <div class="figure-shelf">
            <${FigureList} drafts=${drafts} chosen=${chosen}
              onChoose=${(/** @type {number} */ place) => desk.change(() => ({ chosen: place }), false)} />
            <${Button} id="new-figure" icon="add" onClick=${() => add([BLANK])}>${say("figure-editor.new")}<//>
            <${Button} id="shipped-figure" icon="picture" onClick=${() => setPicking(true)}>
              ${say("figure-editor.shipped-button")}
            <//>
          </div>
          <div class="figure-easel">
            <div class="row">
              <h3 class="grow">${say("figure-editor.figure", { letter: letterAt(chosen) })}</h3>
              <div class="figure-actions">
                <${Button} icon="undo" label=${say("editor.undo")} disabled=${!desk.canUndo} onClick=${desk.undo} />
                <${Button} icon="redo" label=${say("editor.redo")} disabled=${!desk.canRedo} onClick=${desk.redo} />
                <${Button} icon="turn" label=${say("figure-editor.turn")} disabled=${isEmpty}
                  onClick=${() => redraw(turned(draft))} />
                <${Button} icon="mirror" label=${say("figure-editor.mirror")} disabled=${isEmpty}
                  onClick=${() => redraw(mirrored(draft))} />
                <${Button} icon="copy" label=${say("figure-editor.copy")} disabled=${isEmpty}
                  onClick=${() => add([copy])} />
                <${Button} icon="remove" label=${say("figure-editor.remove")} onClick=${remove} />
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
            ${textField("title", draft.title, (title) => changed(draft, { title, titles: null }))}
            <${Swatches} name="figure-color" colors=${tools.colors} color=${draft.color}
              onChange=${(/** @type {string} */ color) => redraw(changed(draft, { color }))} />
            <${FigureFacts} draft=${draft} study=${study.data} />
            ${
              use === "board" &&
              html`
              <${FigureBoard} drafts=${drafts} chosen=${chosen} rounds=${tools.rounds} ask=${ask} hint=${hint}
                isFigure=${study.isCurrent && study.data?.fault === ""} onAdd=${add}
                onHint=${(/** @type {Hint} */ given) => setHinted({ hint: given, drafts, chosen })}
                onTakeHint=${() => hint?.cell && redraw(painted(draft, [hint.cell], hint.added))} />`
            }
          </div>
        </div>
      <//>
      ${isPicking && html`<${ShippedFigures} request=${ask} onPick=${add} onClose=${() => setPicking(false)} />`}
    </div>`;
}
