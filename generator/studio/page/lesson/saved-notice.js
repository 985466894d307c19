/** What is told of saved files. Every word follows from the files that went, and the snapshots that they came of. */

import { useApp } from "../context.js";
import { Icon } from "../icons.js";
import { sameSnapshot } from "../state/saves.js";
import { html } from "../vendor/htm-preact.mjs";
import { Button } from "../widgets.js";

/** @import { Lesson } from "../state/lesson.js" */
/** @import { Saved } from "../state/saves.js" */

/**
 * @typedef {object} Advice
 * @property {number} pages
 * @property {string} card The numbers of the pages that go on card.
 * @property {number} cardCount
 * @property {boolean} twoSided
 * @property {string} exception In words: which pages of a one-sided file are printed on both sides.
 * @property {string[]} outputs The names of those that the lesson has something for.
 */

/** @param {{lesson: Lesson, saved: Saved[]}} props `saved` are the files that have just gone. */
export function SavedFiles({ lesson, saved }) {
  const { say } = useApp();
  const { snapshot, wanted } = saved[0];
  const earlier = lesson.saves.saved;
  const hasSameSheets = (/** @type {Saved} */ each) =>
    each.wanted.only === wanted.only && each.wanted.alone === wanted.alone && sameSnapshot(each.snapshot, snapshot);
  const pages = earlier.find((each) => each.wanted.part === "pupils" && hasSameSheets(each));
  const isSource = (/** @type {Saved} */ each) => each.wanted.part === "lesson";
  const printed = saved.every(isSource) ? [] : earlier.filter((each) => !isSource(each));
  const outdated = printed.filter((each) => !sameSnapshot(each.snapshot, lesson.snapshot));
  return html`
    ${saved.map(({ name, address }) => html`
      <div class="row saved-file">
        <p class="grow">${say("print.saved", { name })}</p>
        ${address && html`
          <a class="button" href=${address} target="_blank"><${Icon} name="print" />${say("print.open")}</a>`}
      </div>`)}
    ${outdated.length > 0 && html`
      <p class="problem warning" id="outdated-files"><${Icon} name="warning" />
        ${say("saves.outdated", { names: outdated.map(({ name }) => name).join(", ") })}</p>`}
    ${pages && !saved.includes(pages) && html`
      <p><a id="open-pupils" href=${pages.address} target="_blank">${say("saves.open", { name: pages.name })}</a></p>`}
    ${pages && html`<${GoesWith} lesson=${lesson} pages=${pages} />`}`;
}

/**
 * What comes after the pupils' PDF. The keys are offered here too, for a teacher who never opens the Print tab.
 * @param {{lesson: Lesson, pages: Saved}} props
 */
function GoesWith({ lesson, pages: { advice, wanted, snapshot } }) {
  const { say, start, words } = useApp();
  const offered = start.outputs
    .filter(({ name }) => advice?.outputs.includes(name))
    .filter(({ name }) => words.phrases[`print.also-${name}`]);
  return html`
    <ul class="advice"><${TrueSize} /><${PaperAdvice} advice=${advice} /></ul>
    <div class="row">
      ${offered.map(({ name, endings: [ending] }) => html`
        <${Button} id=${`also-${name}`} icon="save"
          onClick=${() => lesson.saves.save({ ...wanted, part: name, ending }, snapshot)}>
          ${say(`print.also-${name}`)}<//>`)}
    </div>`;
}

export function TrueSize() {
  const { say } = useApp();
  return html`
    <li><${Icon} name="print" /><span><strong>${say("print.true-size")}</strong> ${say("print.not-fit")}</span></li>`;
}

/** @param {{advice?: Advice}} props */
export function PaperAdvice({ advice }) {
  const { say } = useApp();
  if (!advice) return null;
  return html`
    ${advice.card && html`
      <li><${Icon} name="scissors" /><span>${say("print.card", { n: advice.cardCount, pages: advice.card })}</span></li>`}
    <li><${Icon} name="pages" /><span>
      ${say(advice.twoSided ? "print.two-sided" : "print.one-sided")} ${advice.exception}</span></li>`;
}
