// The control of a `figures` option: small pictures, and the way into the editor.

import { html, useState } from "../vendor/htm-preact.mjs";
import { Button, Problems, Rods } from "../widgets.js";
import { FigureEditor } from "./figure-editor.js";
import { Thumbnail } from "./figure-picture.js";
import { useAnswer, useWork } from "./shared.js";

/** @import { ControlProps, Edit, Path, Request, Value } from "../types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Tools } from "./figure-editor.js" */

/**
 * Touches only the figures that have changed, so that the others keep their comments.
 * @param {Path} path
 * @param {Value | undefined} old
 * @param {Draft[]} first
 * @param {Draft[]} drafts
 * @param {Value[]} values
 * @returns {Edit[]}
 */
function listEdits(path, old, first, drafts, values) {
  const stay = drafts.flatMap((draft) => draft.index ?? []);
  if (!Array.isArray(old) || old.length !== first.length || !stay.length) return [{ op: "set", path, value: values }];
  /** @type {Edit[]} */
  const edits = [];
  for (let index = old.length - 1; index >= 0; index -= 1) {
    if (!stay.includes(index)) edits.push({ op: "remove", path: [...path, index] });
  }
  drafts.forEach((draft, place) => {
    const op = draft.index === undefined ? "insert" : "set";
    if (op === "insert" || draft.value === undefined) edits.push({ op, path: [...path, place], value: values[place] });
  });
  return edits;
}

/**
 * @param {Path} path
 * @param {Value | undefined} old
 * @param {Record<string, Value>} named
 * @returns {Edit[]}
 */
function namedEdits(path, old, named) {
  if (typeof old !== "object" || Array.isArray(old)) return [{ op: "set", path, value: named }];
  const same = (/** @type {string} */ name) => JSON.stringify(old[name]) === JSON.stringify(named[name]);
  const gone = Object.keys(old).filter((name) => !Object.hasOwn(named, name));
  const set = Object.keys(named).filter((name) => !same(name));
  return [
    ...gone.map((name) => /** @type {Edit} */ ({ op: "remove", path: [...path, name] })),
    ...set.map((name) => /** @type {Edit} */ ({ op: "set", path: [...path, name], value: named[name] })),
  ];
}

/** @param {ControlProps} props */
export function FiguresControl({ id, option, path, value, owner, edit, request, say }) {
  const named = option.field.type === "named-figures";
  const isBoard = owner.kind === "board";
  const [opened, setOpened] = useState(/** @type {{first: Draft[], tools: Tools} | null} */ (null));
  const work = useWork();
  /** @type {Request} */
  const ask = (name, data, files, options) =>
    request(name, { cell: isBoard ? owner.cell : "", ...data }, files, options);
  const summary = useAnswer(value ? JSON.stringify(value) : "", (signal) =>
    ask("figures.read", { value, named }, {}, { signal }),
  );
  /** @type {Draft[]} */
  const shown = (value && summary.data?.figures) || [];

  const open = async () => {
    const set = isBoard ? owner.set : undefined;
    const read = await work.run((signal) => ask("figures.read", { value, named, set }, {}, { signal }));
    const tools = read && (await work.run((signal) => ask("figures.tools", {}, {}, { signal })));
    if (read && tools) setOpened({ first: read.data.figures, tools: tools.data });
  };

  /** @param {Draft[]} drafts @param {Value[]} values @param {string[]} names */
  const keep = (drafts, values, names) => {
    setOpened(null);
    if (!values.length) edit(...(value ? [/** @type {Edit} */ ({ op: "remove", path })] : []));
    else if (named)
      edit(...namedEdits(path, value, Object.fromEntries(names.map((name, place) => [name, values[place]]))));
    else edit(...listEdits(path, value, opened?.first ?? [], drafts, values));
  };

  const listUse = isBoard ? "board" : "list";
  const label = say(value ? "figure-editor.edit" : "figure-editor.draw");
  return html`
    <div class="editor-summary">
      ${
        shown.length > 0 &&
        html`
        <div class="figure-row" role="img" aria-label=${say("figure-editor.count", { n: shown.length })}>
          ${shown.map((draft, place) => html`<${Thumbnail} draft=${draft} place=${place} />`)}
        </div>`
      }
      <div class="row">
        <${Button} id=${id} icon="edit" label=${label} onClick=${open}>${label}<//>
        ${work.isBusy && html`<${Rods} busy />`}
      </div>
      <${Problems} problems=${work.problems} />
      ${
        opened &&
        html`
        <${FigureEditor} ...${opened} use=${named ? "named" : listUse} ask=${ask} onDone=${keep}
          onCancel=${() => setOpened(null)} />`
      }
    </div>`;
}
