/** What this browser keeps: the question about names, and the way to remove everything. */

import { useApp } from "../context.js";
import { IS_LOCAL_FILE, KEEPS_FILES_APART } from "../state/names.js";
import { html, useState } from "../vendor/htm-preact.mjs";
import { Button, Dialog } from "../widgets.js";

/** It comes while names are being typed, so it stands below the screen, and leaves the keyboard where it is. */
export function NamesQuestion() {
  const { say, names } = useApp();
  return html`
    <div class="below-screen" aria-live="polite">
      ${names.asking && html`
        <section id="names-question" class="row" aria-labelledby="names-question-title">
          <p><strong id="names-question-title">${say("storage.ask")}</strong>
            ${" "}<span class="hint">${say("storage.shared")} ${say("storage.if-not")}</span></p>
          <${Button} id="keep-names" onClick=${() => names.decide(true)}>${say("storage.yes")}<//>
          <${Button} id="keep-no-names" onClick=${() => names.decide(false)}>${say("storage.no")}<//>
        </section>`}
    </div>`;
}

/** For a first screen that has no lessons to show. */
export function OtherCopyNote() {
  const { say } = useApp();
  if (!IS_LOCAL_FILE || !KEEPS_FILES_APART) return null;
  return html`<p class="note hint" id="other-copy">${say("storage.other-copy")}</p>`;
}

export function StorageButton() {
  const app = useApp();
  const { say, names } = app;
  const [isOpen, setOpen] = useState(false);
  const removeAll = async () => {
    if (!(await app.confirmLoss(say("storage.remove-ask"), say("storage.remove")))) return;
    setOpen(false);
    app.removeAll();
  };
  const actions = html`
    <${Button} id="remove-all" icon="remove" onClick=${removeAll}>${say("storage.remove")}<//>`;
  return html`
    <${Button} id="storage" look="quiet" onClick=${() => setOpen(true)}>${say("storage.title")}<//>
    ${isOpen && html`
      <${Dialog} title=${say("storage.title")} onClose=${() => setOpen(false)} actions=${actions}>
        <p>${say("storage.what")}</p>
        <${OtherCopyNote} />
        ${names.needed && html`
          <p>${say("storage.shared")}</p>
          <label class="row">
            <input id="names-kept" type="checkbox" checked=${names.answer === "yes"}
              onChange=${(/** @type {any} */ event) => names.decide(event.target.checked)} />
            ${say("storage.yes")}
          </label>
          <p class="hint">${say("storage.earlier")}</p>`}
      <//>`}`;
}
