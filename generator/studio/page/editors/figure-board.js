// The board beside the shipped sets, and the ways to make it fair.

import { useApp } from "../context.js";
import { html, useEffect, useState } from "../vendor/htm-preact.mjs";
import { Button, Problems, Rods } from "../widgets.js";
import { BoardStanding } from "./figure-facts.js";
import { letterAt } from "./figure-picture.js";
import { useAnswer, useWork, without } from "./shared.js";

/** @import { Request } from "../types.js" */
/** @import { Cell, Draft } from "./draft.js" */
/** @typedef {{cell: Cell | null, added: boolean, gain: number}} Hint */

// The board's total takes longer than a figure's odds, so it waits for a pause in the drawing.
const PAUSE_MS = 200;

/**
 * @param {{drafts: Draft[], chosen: number, rounds: number, isFigure: boolean, ask: Request, hint: Hint | null,
 *   onHint: (hint: Hint) => void, onTakeHint: () => void, onAdd: (drafts: Draft[]) => void,
 *   onRemove: (place: number) => void}} props
 */
export function FigureBoard({ drafts, chosen, rounds, isFigure, ask, hint, onHint, onTakeHint, onAdd, onRemove }) {
  const { say, language } = useApp();
  const shapes = drafts.map((draft) => draft.cells);
  const drawn = JSON.stringify(shapes);
  const [settled, setSettled] = useState(drawn);
  const [added, setAdded] = useState({ count: 0, drawn: "" });
  const [spare, setSpare] = useState({ place: /** @type {number | null} */ (null), total: 0, drawn: "" });
  const work = useWork();
  useEffect(() => {
    // Advice on an older drawing would mislead.
    work.stop();
    work.setProblems([]);
    const timer = setTimeout(() => setSettled(drawn), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [drawn, chosen]);
  const standing = useAnswer(settled, (signal) =>
    ask("figures.standing", { shapes: JSON.parse(settled) }, {}, { signal }),
  );
  const isCurrent = standing.isCurrent && settled === drawn;

  const makeFair = async () => {
    const reply = await work.run((signal) => ask("figures.make-fair", { shapes }, {}, { signal }));
    if (!reply) return;
    /** @type {Draft[]} */
    const figures = reply.data.figures;
    onAdd(figures);
    setAdded({ count: figures.length, drawn: JSON.stringify([...shapes, ...figures.map((draft) => draft.cells)]) });
  };
  const findSpare = async () => {
    const reply = await work.run((signal) => ask("figures.spare-figure", { shapes }, {}, { signal }));
    if (reply) setSpare({ ...reply.data, drawn });
  };
  const suggest = async () => {
    const chosenFirst = [shapes[chosen], ...without(shapes, chosen)];
    const reply = await work.run((signal) => ask("figures.best-square", { shapes: chosenFirst }, {}, { signal }));
    if (reply) onHint(reply.data);
  };
  const takeHint = () => {
    // Its button goes, and the keyboard must not lose its place.
    document.getElementById("suggest-square")?.focus();
    onTakeHint();
  };

  const needsMore = ["weaker", "too-few"].includes(standing.data?.verdict);
  const isGenerous = standing.data?.verdict === "stronger";
  const gain = hint?.gain ?? 0;
  const points = Math.abs(gain).toLocaleString(language, { maximumSignificantDigits: 2 });
  const hintKey = `${gain < 0 ? "generous" : "figure-editor"}.hint-${hint?.added ? "add" : "remove"}`;
  const noHintKey = isGenerous ? "generous.no-hint" : "figure-editor.no-hint";
  const showsSpare = spare.drawn === drawn && !hint;
  const spared = showsSpare ? spare.place : null;
  useEffect(() => {
    // On a low screen, the advice comes below the edge.
    document.querySelector("#take-spare, #take-hint")?.scrollIntoView({ block: "nearest" });
  }, [spared, hint]);
  const takeSpare = () => {
    document.getElementById("make-fair")?.focus();
    onRemove(Number(spared));
  };
  return html`
    <section class="figure-board note" aria-busy=${!isCurrent}>
      <h3>${say("figure-editor.board", { n: rounds })}</h3>
      ${standing.data && html`<${BoardStanding} standing=${standing.data} rounds=${rounds} />`}
      ${!standing.data && !standing.problems.length && html`<${Rods} busy />`}
      <div class="row">
        ${
          work.isBusy
            ? html`<${Button} onClick=${work.stop}><${Rods} busy />${say("common.cancel")}<//>`
            : html`
          <${Button} id="make-fair" disabled=${!needsMore && !isGenerous} onClick=${isGenerous ? findSpare : makeFair}>
            ${say("figure-editor.make-fair")}
          <//>`
        }
        <${Button} id="suggest-square" look="quiet" disabled=${!isFigure || work.isBusy} onClick=${suggest}>
          ${say("figure-editor.suggest")}
        <//>
      </div>
      <div aria-live="polite">
        ${added.drawn === drawn && !hint && html`<p>${say("figure-editor.added", { n: added.count })}</p>`}
        ${hint && html`<p>${hint.cell ? say(hintKey, { points }) : say(noHintKey)}</p>`}
        ${showsSpare && spared === null && html`<p>${say("generous.no-spare")}</p>`}
        ${spared !== null && html`
          <p>${say("generous.spare", { letter: letterAt(spared), total: Math.round(spare.total) })}</p>`}
      </div>
      ${spared !== null && html`
        <${Button} id="take-spare" icon="check" onClick=${takeSpare}>${say("figure-editor.take-hint")}<//>`}
      ${
        hint?.cell &&
        html`
        <${Button} id="take-hint" icon="check" onClick=${takeHint}>${say("figure-editor.take-hint")}<//>`
      }
      <${Problems} problems=${[...standing.problems, ...work.problems]} />
    </section>`;
}
