/** Goes through a worksheet or a deck: one task at a time, and then its answer. */

import { html } from "../vendor/htm-preact.mjs";
import { Drawing, Frame, Tool, UndoTool, Waiting } from "./frame.js";
import { HandTools, useHand } from "./packing/hand.js";
import { Packer } from "./packing/packer.js";
import { useAnswer, useGame, useKept, usePassing, useRoom, useShortcuts } from "./room.js";

/** @import { View } from "../types.js" */
/** @import { Packing } from "./packing/packer.js" */
/** @import { Laid, Sheet } from "./types.js" */

const NOTHING_LAID = { laid: /** @type {Laid[]} */ ([]) };

/** @param {{sheet: Sheet}} props */
export function SheetScreen({ sheet }) {
  const { say } = useRoom();
  const [wanted, go] = useKept(`sheet-${sheet.name}`, 0);
  const shown = useAnswer("sheet-task", { material: sheet.material, version: sheet.version, task: wanted });
  // It belongs to the task on show, so that the next one never comes with its answer.
  /** @type {ReturnType<typeof usePassing<boolean>>} */
  const [answered, setAnswered] = usePassing(shown);
  const task = shown?.task ?? 0;
  const onward = task + 1 < shown?.labels.length ? () => go(task + 1) : null;
  const back = task > 0 ? () => go(task - 1) : null;
  const next = answered ? onward : () => setAnswered(true);
  const previous = answered ? () => setAnswered(false) : back;
  useShortcuts({ ArrowLeft: previous, PageUp: previous, ArrowRight: next, PageDown: next });
  if (!shown) return html`<${Frame} title=${sheet.title}><${Waiting} /><//>`;

  const frame = {
    title: shown.caption,
    step: answered ? "answer" : "task",
    links: html`
      <select id="task" aria-label=${say("whiteboard.sheet.go-to")} value=${task}
        onChange=${(/** @type {any} */ event) => go(Number(event.target.value))}>
        ${shown.labels.map(
          (/** @type {string} */ label, /** @type {number} */ place) => html`
          <option value=${place}>${say("whiteboard.sheet.task", { label })}</option>`,
        )}
      </select>`,
  };
  const paging = html`
    <${Tool} id="previous" icon="left" data-repeats onClick=${previous}>${say("whiteboard.previous")}<//>
    <${Tool} id="next" main icon=${answered ? "right" : "key"} onClick=${next}>
      ${answered ? say("whiteboard.next") : say("whiteboard.sheet.answer")}<//>`;
  const slide = answered ? shown.answer : shown.question;
  const stage = html`<${Drawing} id="slide" class="wb-slide" svg=${slide.picture} alt=${slide.words} />`;
  if (!shown.rods) return html`<${Frame} ...${frame} tools=${html`<div class="wb-more" />${paging}`}>${stage}<//>`;
  return html`<${WithRods} frame=${frame} paging=${paging} rods=${shown.rods} answer=${answered && stage} />`;
}

/**
 * A task whose figure is packed or covered. The rods are kept by the figure, so an edited sheet never gets another's.
 * @param {{frame: object, paging: View, answer: View,
 *   rods: Omit<Packing, "laid" | "layers"> & {prompt: string}}} props
 */
function WithRods({ frame, paging, rods: { prompt, ...rods }, answer }) {
  const play = useGame(`rods-${rods.figure.shape}-${rods.lengths.join("")}`, NOTHING_LAID);
  const packing = { ...rods, laid: (play.game ?? NOTHING_LAID).laid, layers: 1 };
  const hand = useHand(packing, (laid) => play.change({ laid }));
  if (answer) return html`<${Frame} ...${frame} tools=${html`<div class="wb-more" />${paging}`}>${answer}<//>`;
  const tools = html`
    <div class="wb-more"><${UndoTool} undo=${play.undo} /><${HandTools} hand=${hand} /></div>
    ${paging}`;
  return html`
    <${Frame} ...${frame} message=${hand.remark ?? { text: prompt }} tools=${tools}>
      <${Packer} key=${rods.figure.shape} ...${packing} hand=${hand} />
    <//>`;
}
