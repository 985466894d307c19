/** In the review of a class: the names that no font can print, and the two ways to mend that. */

import { useApp } from "../context.js";
import { ownProblem, useAnswer, useWork } from "../editors/shared.js";
import { asText, giving } from "../forms/controls.js";
import { FONT_TYPES } from "../forms/fonts.js";
import { asList } from "../state/values.js";
import { html } from "../vendor/htm-preact.mjs";
import { Button, FileButton, Problems } from "../widgets.js";

/** @import { Lesson } from "../state/lesson.js" */
/** @import { Files } from "../types.js" */
/** @typedef {{name: string, letters: string[]}} Unprintable */

const MOST_SHOWN = 5;

/** @param {{names: string[]}} props */
export function UnprintableNames({ names }) {
  const app = useApp();
  const { say } = app;
  const lesson = /** @type {Lesson} */ (app.lesson);
  const fonts = asList(lesson.values.font ?? []).map(asText);
  const asked = { names, fonts };
  const answer = useAnswer(JSON.stringify(asked), (signal) => lesson.request("letters.missing", asked, {}, { signal }));
  const work = useWork();
  /** @type {Unprintable[]} */
  const unprintable = answer.data?.names ?? [];
  if (!unprintable.length) return null;

  /** Only a font that helps is kept, since a lesson is saved with all its files. @param {Files} files */
  const addFonts = async (files) => {
    const tried = { names: unprintable.flatMap(({ letters }) => letters), fonts: Object.keys(files) };
    const reply = await work.run((signal) => app.request("letters.missing", tried, files, { signal }));
    if (!reply) return;
    if (reply.data.unread.length) return work.setProblems(reply.data.unread);
    if (reply.data.names.length === new Set(tried.names).size) {
      return work.setProblems([ownProblem(say("letters.no-help", { file: tried.fonts.join(", ") }))]);
    }
    const added = Object.entries(files).map(([name, bytes]) => lesson.addFile(name, bytes));
    lesson.edit(giving(["font"], [...fonts, ...added]));
  };

  return html`
    <div class="problem warning" id="unprintable" role="alert">
      <div class="stack grow">
        ${unprintable.slice(0, MOST_SHOWN).map(({ name, letters }) => html`
          <div class="row">
            <p class="grow">
              <strong>${say("letters.cannot-print", { name: isolated(name) })}</strong>
              ${say("letters.lacking", { letters: letters.join(" ") })}
            </p>
            <${Button} icon="edit" onClick=${() => respell(name)}>${say("letters.respell")}<//>
          </div>`)}
        ${unprintable.length > MOST_SHOWN && html`
          <p>${say("letters.more", { count: unprintable.length - MOST_SHOWN })}</p>`}
        <div class="row">
          <p class="grow">${say("letters.how")}</p>
          <${FileButton} id="add-font" icon="add" accept=${FONT_TYPES} multiple onFiles=${addFonts}>
            ${say("letters.add-font")}<//>
        </div>
        <${Problems} problems=${work.problems} />
      </div>
    </div>`;
}

/** So that a name which runs right to left leaves the sentence round it alone. @param {string} name */
function isolated(name) {
  return `\u2068${name}\u2069`;
}

/** Puts the keyboard in the review's box of this name. @param {string} name */
function respell(name) {
  const boxes = document.querySelectorAll(/** @type {"input"} */ ("dialog input"));
  const box = [...boxes].find(({ value }) => value.trim() === name);
  box?.focus();
  box?.select();
}
