// The figure editor's list of figures, its tools, and the shipped figures to start from.

import { useApp } from "../context.js";
import { Icon } from "../icons.js";
import { html, useEffect, useRef } from "../vendor/htm-preact.mjs";
import { Button, Dialog, Problems, Rods } from "../widgets.js";
import { letterAt, MarkStrokes, Thumbnail } from "./figure-picture.js";
import { useAnswer } from "./shared.js";

/** @import { Request } from "../types.js" */
/** @import { Draft, Mark } from "./draft.js" */
/** @import { Tool } from "./figure-grid.js" */

/** @param {{drafts: Draft[], chosen: number, onChoose: (place: number) => void}} props */
export function FigureList({ drafts, chosen, onChoose }) {
  const { say } = useApp();
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    // Only the list itself: on a tablet, the dialog would otherwise jump to its top.
    const card = /** @type {HTMLElement | undefined} */ (list.current?.children[chosen]);
    if (!list.current || !card) return;
    const left = card.offsetLeft - (list.current.clientWidth - card.offsetWidth) / 2;
    const top = card.offsetTop - (list.current.clientHeight - card.offsetHeight) / 2;
    list.current.scrollTo({ left, top });
  }, [chosen, drafts.length]);
  return html`
    <ul ref=${list} class="figure-list" aria-label=${say("figure-editor.figures")}>
      ${drafts.map(
        (draft, place) => html`
        <li>
          <button type="button" class="figure-card" aria-current=${place === chosen} onClick=${() => onChoose(place)}
            aria-label=${`${letterAt(place)} ${[draft.by, draft.title].filter(Boolean).join(" ")}, ${say("figure-editor.squares", { n: draft.cells.length })}`}>
            <b>${letterAt(place)}</b>
            <${Thumbnail} draft=${draft} place=${place} />
            ${draft.by && html`<span class="clipped"> ${draft.by}</span>`}
          </button>
        </li>`,
      )}
    </ul>`;
}

/** @param {{tool: Tool, stamps: (Mark & {label: string})[], onChoose: (tool: Tool) => void}} props */
export function ToolPicker({ tool, stamps, onChoose }) {
  const { say } = useApp();
  /** @param {Tool} each @param {string} label @param {unknown} picture */
  const choice = (each, label, picture) => html`
    <label class="figure-tool" title=${label}>
      <input type="radio" name="figure-tool" aria-label=${label} checked=${each === tool}
        onChange=${() => onChoose(each)} />
      ${picture}
    </label>`;
  /** @param {"squares" | "line" | "wipe"} name */
  const plain = (name) =>
    choice(
      name,
      say(`figure-editor.tool.${name}`),
      html`
    <${Icon} name=${name} />
    ${name === "squares" && say("figure-editor.tool.squares")}`,
    );
  return html`
    <div class="figure-tools" role="radiogroup" aria-label=${say("figure-editor.tools")}>
      ${plain("squares")}
      ${stamps.map((stamp) =>
        choice(
          stamp,
          `${say("figure-editor.details")}: ${stamp.label}`,
          html`
        <svg class="drawing stamp" viewBox="-.52 -.52 1.04 1.04" aria-hidden="true">
          <${MarkStrokes} mark=${stamp} />
        </svg>`,
        ),
      )}
      ${plain("line")}
      ${plain("wipe")}
    </div>`;
}

/** @param {{request: Request, onPick: (drafts: Draft[]) => void, onClose: () => void}} props */
export function ShippedFigures({ request, onPick, onClose }) {
  const { say } = useApp();
  const { data, problems } = useAnswer("shipped", (signal) => request("figures.shipped", {}, {}, { signal }));
  /** @type {{title: string, figures: Draft[]}[]} */
  const sets = data?.sets ?? [];
  return html`
    <${Dialog} wide title=${say("figure-editor.shipped-title")} onClose=${onClose}>
      <${Problems} problems=${problems} />
      ${!data && !problems.length && html`<${Rods} busy />`}
      ${sets.map(
        ({ title, figures }) => html`
        <section class="shipped-set">
          <div class="row">
            <h3 class="grow">${title}</h3>
            <${Button} look="quiet" icon="add" onClick=${() => onPick(figures)}>
              ${say("figure-editor.add-all", { n: figures.length })}<span class="unseen">${title}</span>
            <//>
          </div>
          <div class="shipped-figures">
            ${figures.map(
              (draft, place) => html`
              <button type="button" class="figure-card" onClick=${() => onPick([draft])}>
                <${Thumbnail} draft=${draft} place=${place} />
                <span class="clipped">${draft.title || draft.name?.toUpperCase()}</span>
              </button>`,
            )}
          </div>
        </section>`,
      )}
    <//>`;
}
