// A pile of the class's drawings: whose this one is, who is next, and who still has none.

import { useApp } from "../context.js";
import { html } from "../vendor/htm-preact.mjs";
import { Button } from "../widgets.js";
import { changed, isDrawn } from "./draft.js";

/** @import { Draft } from "./draft.js" */
/** @import { Values } from "../types.js" */

const DRAWING = /[/\n]/; // and not the name of one of our figures
const STEPS = ["design", "draw", "print"];
const MOST_NAMED = 6; // of those who have no figure yet

/**
 * The pupils who have no figure yet, from the one after `current` in the class list.
 * @param {string[]} pupils
 * @param {Draft[]} drafts
 * @param {string} [current]
 */
export function waitingPupils(pupils, drafts, current) {
  const done = new Set(drafts.filter(isDrawn).map((draft) => draft.pupil));
  const next = current ? pupils.indexOf(current) + 1 : 0;
  return [...pupils.slice(next), ...pupils.slice(0, next)].filter((pupil) => !done.has(pupil));
}

/**
 * A choice among the class. A name that is not in it stays until another is chosen.
 * @param {{draft: Draft, pupils: string[], onChange: (draft: Draft) => void}} props
 */
export function PupilChoice({ draft, pupils, onChange }) {
  const { say } = useApp();
  const shown = draft.pupil ?? draft.by ?? "";
  const names = !shown || pupils.includes(shown) ? pupils : [shown, ...pupils];
  const choose = (/** @type {any} */ { target: { value } }) => onChange(changed(draft, { by: value, pupil: value }));
  return html`
    <label class="editor-field">
      ${say("figure-editor.by")}
      <select id="figure-by" value=${shown} onChange=${choose}>
        <option value="">${say("pile.nobody")}</option>
        ${names.map((name) => html`<option value=${name}>${name}</option>`)}
      </select>
    </label>`;
}

/** @param {{drafts: Draft[], pupils: string[], onNext: () => void, onKeep: (drafts: Draft[]) => void}} props */
export function PileProgress({ drafts, pupils, onNext, onKeep }) {
  const { say } = useApp();
  const waiting = waitingPupils(pupils, drafts);
  const signed = drafts.filter((draft) => draft.by || !isDrawn(draft));
  const unsigned = drafts.length - signed.length;
  const progress = { done: pupils.length - waiting.length, all: pupils.length };
  return html`
    <section class="figure-board note">
      <h3 id="pile-progress" aria-live="polite">
        ${pupils.length ? say("pile.progress", progress) : say("figure-editor.count", { n: drafts.filter(isDrawn).length })}
      </h3>
      ${!pupils.length && html`<p>${say("pile.no-names")}</p>`}
      <p class="hint">${say("pile.how")}</p>
      <${Button} id="next-pupil" look="primary" icon="right" onClick=${onNext}>${say("pile.next")}<//>
      ${waiting.length > 0 && waiting.length <= MOST_NAMED && html`<p>${say("pile.waiting", { names: waiting.join(", ") })}</p>`}
      ${unsigned > 0 && html`
        <${Button} id="remove-unsigned" look="quiet" icon="remove" onClick=${() => onKeep(signed)}>
          ${say("pile.remove-unsigned", { n: unsigned })}
        <//>`}
    </section>`;
}

/**
 * Whether a material is a pile that has none of the class's figures yet.
 * @param {Values} material
 */
export function awaitsFigures({ pick, figures }) {
  const isOwn = (/** @type {any} */ figure) => figure.by || DRAWING.test(figure.shape ?? figure);
  return Boolean(pick) && Array.isArray(figures) && !figures.some(isOwn);
}

export function PileSteps() {
  const { say } = useApp();
  return html`
    <section id="pile-steps" class="note">
      <h3>${say("pile.steps.title")}</h3>
      <ol>${STEPS.map((step) => html`<li>${say(`pile.steps.${step}`)}</li>`)}</ol>
    </section>`;
}
