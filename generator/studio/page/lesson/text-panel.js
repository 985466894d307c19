/** The lesson as YAML, and the files that it can name. */

import { useApp } from "../context.js";
import { withoutFile } from "../files.js";
import { errorsIn } from "../state/values.js";
import { html } from "../vendor/htm-preact.mjs";
import { Button, FileButton, Problems } from "../widgets.js";

/** @import { Lesson } from "../state/lesson.js" */
/** @import { Files } from "../types.js" */

const EDITOR = "lesson-text";
// Only for colouring: a key and its colon, the rest, and a note. `  - kind: grid  # squares`
const LINE = /^(\s*(?:- )?[\w-]+:(?=\s|$))?(.*?)((?:^|\s)#(?:\s.*)?)?$/;

/**
 * Selects a line of the text.
 * @param {number} number from 1
 */
export function showLine(number) {
  const editor = document.getElementById(EDITOR);
  if (!(editor instanceof HTMLTextAreaElement)) return;
  const lines = editor.value.split("\n");
  const index = Math.max(0, number - 1);
  const start = lines.slice(0, index).reduce((sum, line) => sum + line.length + 1, 0);
  editor.focus({ preventScroll: true });
  editor.setSelectionRange(start, start + (lines[index] ?? "").length);
  editor.previousElementSibling?.children[index]?.scrollIntoView({ block: "center" });
}

/** @param {{lesson: Lesson}} props */
export function TextPanel({ lesson }) {
  const { say, start } = useApp();
  const { problems } = lesson.preview;
  const own = problems.filter(({ file }) => file === start.lessonFile);
  const wrongLines = new Set(errorsIn(own).map(({ line }) => line));
  const typed = (/** @type {any} */ event) => lesson.change({ text: event.target.value, field: EDITOR });
  return html`
    <p class="hint" id="text-help">${say("text.help")}</p>
    <div class="code">
      <div>
        <div class="lines" aria-hidden="true">
          ${lesson.text.split(/\r\n?|\n/).map((line, index) => {
            const [, key, rest = line, note] = LINE.exec(line) ?? [];
            return html`
              <div class=${wrongLines.has(index + 1) ? "wrong" : ""}><b>${key}</b>${rest}<i>${note}</i></div>`;
          })}
        </div>
        <textarea id=${EDITOR} aria-label=${say("text.label")} aria-describedby="text-help" spellcheck=${false}
          autocapitalize="off" autocomplete="off" readonly=${lesson.textPending} value=${lesson.text}
          onInput=${typed} />
      </div>
    </div>
    ${problems.length > 0 && html`
      <div class="text-problems" tabindex="0" role="group" aria-label=${say("text.problems")}>
        ${problems.map((problem) => html`
          <div class="row">
            <div class="grow"><${Problems} problems=${[problem]} byKeys /></div>
            ${own.includes(problem) && problem.line > 0 && html`
              <${Button} look="quiet" onClick=${() => showLine(problem.line)}>
                ${say("text.line", { line: problem.line })}<//>`}
          </div>`)}
      </div>`}
    <${LessonFiles} lesson=${lesson} />`;
}

/** @param {{lesson: Lesson}} props */
function LessonFiles({ lesson }) {
  const { say } = useApp();
  const { files } = lesson;
  return html`
    <div class="row lesson-files">
      <${FileButton} id="add-files" look="quiet" multiple
        onFiles=${(/** @type {Files} */ added) => lesson.change({ files: { ...files, ...added } })}>
        ${say("text.add-files")}<//>
      ${Object.keys(files).map((name) => html`
        <span class="file">
          <span class="clipped">${name}</span>
          <${Button} icon="close" label=${say("common.remove-named", { name })}
            onClick=${() => lesson.change({ files: withoutFile(files, name) })} />
        </span>`)}
    </div>`;
}
