// The control of a `dice` option: one of the usual sets, or dice of one's own.

import { html } from "../vendor/htm-preact.mjs";
import { Button, Problems } from "../widgets.js";
import { CUBE, DiceEditor, FacePicture, numberedDie } from "./dice-editor.js";
import { useEditor } from "./editor-state.js";
import { useAnswer, useWork } from "./shared.js";

/** @import { Choice, ControlProps, Files } from "../types.js" */
/** @import { Die } from "./dice-editor.js" */

const FEWEST_SECTORS = 2;
const MOST_SECTORS = 24;
const OWN = "";

/** @param {ControlProps} props */
export function DiceControl({ id, option, path, value, owner, edit, request, addFile, files, say }) {
  /** @type {Choice[]} */
  const choices = option.field.choices ?? [{ value: option.default, label: say("dice-editor.ordinary-pair") }];
  const isPair = owner.kind !== "dice";
  const [editor, openEditor] = useEditor(path);
  const given = value ?? choices[0]?.value ?? "";
  const asked = { value: given, choices: choices.map((each) => each.value) };
  /** @param {AbortSignal} signal */
  const ask = (signal) => request("faces.read", asked, {}, { signal });
  const { data, problems, isCurrent } = useAnswer(JSON.stringify(given), ask);
  const choice = choices.find((each) => each.value === given)?.value ?? data?.choice ?? OWN;
  /** @type {Die[]} */
  const dice = choice === OWN ? (data?.dice ?? []) : [];
  const work = useWork();

  const open = async () => {
    // The summary may still be of the dice before the last edit.
    const read = isCurrent && data ? { data } : await work.run(ask);
    if (!read) return;
    const fresh = isPair ? [numberedDie(CUBE), numberedDie(CUBE)] : [numberedDie(CUBE)];
    const first = read.data.dice.length ? read.data.dice : fresh;
    openEditor({ colors: read.data.colors }, { dice: first, spare: [], pictures: {} });
  };

  /** @param {any} event */
  const choose = (event) => {
    const picked = event.target.value;
    // The list says "own dice" only once there are some.
    event.target.value = choice;
    if (picked === OWN) open();
    else edit({ op: "set", path, value: picked });
  };

  /** @param {(nameOf: (picture: string) => string) => any[]} written @param {Files} pictures */
  const keep = (written, pictures) => {
    const names = new Map(Object.entries(pictures).map(([name, bytes]) => [name, addFile(name, bytes)]));
    edit({ op: "set", path, value: written((picture) => names.get(picture) ?? picture) });
    editor?.close();
  };

  const sectors = Array.from({ length: MOST_SECTORS - FEWEST_SECTORS + 1 }, (_, step) => FEWEST_SECTORS + step);
  const counts = isPair || owner.style === "spinner" ? sectors : option.field.solids;
  return html`
    <div class="editor-summary">
      <select id=${id} value=${choice} onChange=${choose}>
        ${choices.map((each) => html`<option value=${each.value}>${each.label}</option>`)}
        <option value=${OWN}>${say("dice-editor.own")}</option>
      </select>
      ${dice.map(
        (die) => html`
        <div class="face-row" style=${`--color: ${die.color || "var(--paper)"}`}>
          ${die.faces.map(
            (face) => html`
            <span class="face-chip">
              ${
                face.picture
                  ? html`<${FacePicture} name=${face.picture} bytes=${files[face.picture]} request=${request} />`
                  : html`<span class="clipped">${face.text}</span>`
              }
            </span>`,
          )}
        </div>`,
      )}
      <div class="row">
        <${Button} icon="edit" data-opens="dice" disabled=${!data} onClick=${open}>
          ${say(dice.length ? "dice-editor.edit" : "dice-editor.make")}
        <//>
      </div>
      <${Problems} problems=${problems} />
      ${
        editor &&
        html`
        <${DiceEditor} editor=${editor} counts=${counts} kind=${owner.kind} isPair=${isPair} files=${files}
          request=${request} onDone=${keep} />`
      }
    </div>`;
}
