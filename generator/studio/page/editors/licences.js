// The licences of the fonts and libraries that the page carries.

import { useApp } from "../context.js";
import { html, useState } from "../vendor/htm-preact.mjs";
import { Button, Dialog } from "../widgets.js";

/** @import { Say } from "../types.js" */

/** @param {{say: Say}} props */
export function Licences({ say }) {
  const [isOpen, setOpen] = useState(false);
  return html`
    <${Button} id="licences" look="quiet" onClick=${() => setOpen(true)}>${say("engine.licences")}<//>
    ${isOpen && html`<${Notices} say=${say} onClose=${() => setOpen(false)} />`}`;
}

/** @param {{say: Say, onClose: () => void}} props */
function Notices({ say, onClose }) {
  const { version, notices } = useApp().start.engine;
  return html`
    <${Dialog} title=${say("engine.licences")} onClose=${onClose}>
      <p>${say("engine.made-with", { version })}</p>
      <div>
        ${notices.map(
          ({ name, text }) => html`
          <details class="notice-text" lang="en"><summary>${name}</summary><pre>${text}</pre></details>`,
        )}
      </div>
    <//>`;
}
