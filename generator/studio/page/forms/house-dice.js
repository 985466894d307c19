/** House rules: the faces of each rod's die. */

import { useApp } from "../context.js";
import { html } from "../vendor/htm-preact.mjs";
import { TypedBox, asText } from "./controls.js";

/** @import { ControlProps, Values } from "../types.js" */

const LEFT_OUT = "none";

/** @param {ControlProps} props */
export function HouseDiceControl({ id, option, path, value, owner, say }) {
  const { lesson } = useApp();
  const sets = option.field.rods;
  /** @type {{value: string, label: string, color: string, faces: number[]}[]} */
  const rods = sets[owner["rod-colors"]] ?? Object.values(sets)[0];
  const dice = /** @type {Values} */ (value ?? {});
  /**
   * @param {string} rod
   * @param {string} faces
   * @param {string} [field]
   */
  const give = (rod, faces, field) => {
    const given = Object.entries({ ...dice, [rod]: faces }).filter(([, each]) => each);
    const edit = given.length
      ? { op: "set", path, value: Object.fromEntries(given) }
      : { op: "remove", path };
    lesson?.change({ edits: [/** @type {any} */ (edit)], field });
  };
  return html`
    <div class="house-dice" role="group" id=${id} aria-labelledby=${`${id}-label`}>
      ${rods.map((rod) => {
        const used = dice[rod.value] !== LEFT_OUT;
        return html`
          <label class="row">
            <input type="checkbox" checked=${used} onChange=${() => give(rod.value, used ? LEFT_OUT : "")} />
            <i style=${`background: ${rod.color}`} />${rod.label}
          </label>
          <${TypedBox} aria-label=${say("form.faces", { name: rod.label })} disabled=${!used}
            value=${used ? asText(dice[rod.value]) : ""} placeholder=${used ? rod.faces.join(", ") : ""}
            onType=${(/** @type {string} */ text) => give(rod.value, text.trim(), `${id}-${rod.value}`)} />`;
      })}
    </div>`;
}
