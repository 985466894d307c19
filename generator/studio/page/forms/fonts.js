/** A lesson's own fonts, in the order in which they are tried. */

import { asList } from "../state/values.js";
import { html } from "../vendor/htm-preact.mjs";
import { Button, FileButton } from "../widgets.js";
import { asText, giving } from "./controls.js";

/** @import { ControlProps, Files } from "../types.js" */

export const FONT_TYPES = ".ttf,.otf,.ttc";

/** @param {ControlProps} props */
export function FontsControl({ id, path, value, edit, addFile, say }) {
  const names = asList(value ?? []).map(asText);
  /** @param {Files} files */
  const add = (files) => {
    const added = Object.entries(files).map(([name, bytes]) => addFile(name, bytes));
    edit(giving(path, [...names, ...added]));
  };
  return html`
    <div role="group" id=${id} aria-labelledby=${`${id}-label`}>
      ${names.map((name) => html`
        <div class="row" key=${name}>
          <span class="grow clipped">${name}</span>
          <${Button} icon="remove" label=${say("common.remove-named", { name })}
            onClick=${() => edit(giving(path, names.filter((other) => other !== name)))} />
        </div>`)}
      <${FileButton} icon="add" accept=${FONT_TYPES} multiple onFiles=${add}>${say("letters.add-font")}<//>
    </div>`;
}
