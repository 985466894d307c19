// The control of a `figures` option: small pictures, and the way into the editor.

import { useApp } from "../context.js";
import { asText } from "../forms/controls.js";
import { asList, kindOf } from "../state/values.js";
import { html } from "../vendor/htm-preact.mjs";
import { Button, Problems, Rods } from "../widgets.js";
import { BLANK } from "./draft.js";
import { useEditor } from "./editor-state.js";
import { FigureEditor } from "./figure-editor.js";
import { Thumbnail } from "./figure-picture.js";
import { useAnswer, useWork } from "./shared.js";

/** @import { Choice, ControlProps, Edit, Reply, Request } from "../types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Editor } from "./editor-state.js" */
/** @import { Drawings, Tools } from "./figure-editor.js" */
/** @typedef {{tools: Tools, place?: number}} Given `place` is that of the set, if one of several is being changed. */

/**
 * @param {Given} given
 * @param {Drawings} work
 */
function holdsNames(given, work) {
  return Boolean(given.tools.pupils?.length) || work.drafts.some((draft) => draft.by);
}

/** @param {ControlProps} props */
export function FiguresControl({ id, option, path, value, owner, edit, request, addFile, say }) {
  const { lesson, words } = useApp();
  const named = option.field.type === "named-figures";
  const isBoard = owner.kind === "board";
  const isPile = isBoard && Boolean(owner.pick);
  /** @type {[Editor<Given, Drawings> | null, (given: Given, work: Drawings) => void]} */
  const [editor, openEditor] = useEditor(path, holdsNames);
  const sets = isBoard && !value ? asList(owner.set) : [];
  const place = editor?.given.place;
  const work = useWork();
  /** @type {Request} */
  const ask = (name, data, files, options) =>
    request(name, { cell: isBoard ? owner.cell : "", set: sets[place ?? 0], ...data }, files, options);
  const summary = useAnswer(value ? JSON.stringify(value) : "", (signal) =>
    ask("figures.read", { value, named }, {}, { signal }),
  );
  /** @type {Draft[]} */
  const shown = (value && summary.data?.figures) || [];

  /** @param {number} [place] */
  const open = async (place) => {
    const set = sets[place ?? 0];
    const asked = { value, named, set, inPlace: place !== undefined };
    const read = await work.run((signal) => ask("figures.read", asked, {}, { signal }));
    const tools = read && (await work.run((signal) => ask("figures.tools", { isPile }, {}, { signal })));
    if (!read || !tools) return;
    const { figures } = read.data;
    openEditor({ tools: tools.data, place }, { drafts: figures.length ? figures : [BLANK], chosen: 0 });
  };

  /** @param {Reply} reply */
  const keepFigures = ({ data: { values, names, renamed } }) => {
    /** @type {Edit[]} */
    const renames = named && Object.keys(renamed).length ? [{ op: "rename", path, names: renamed }] : [];
    const byName = () =>
      Object.fromEntries(names.map((/** @type {string} */ name, /** @type {number} */ at) => [name, values[at]]));
    if (!values.length) edit({ op: "remove", path });
    else edit(...renames, { op: "set", path, value: named ? byName() : values });
  };

  /** The other sets stay, so this one becomes a file in its place among them. @param {Reply} reply */
  const keepSet = ({ data, files }) => {
    const setPath = [...path.slice(0, -1), "set", Number(place)];
    const [file] = Object.entries(files);
    if (!file) edit({ op: "remove", path: setPath });
    else if (data.isNew) edit({ op: "set", path: setPath, value: addFile(...file) });
    else lesson?.change({ files: { ...lesson.files, ...files } });
  };

  /** @param {Reply} reply */
  const keep = (reply) => {
    if (place === undefined) keepFigures(reply);
    else keepSet(reply);
    editor?.close();
  };

  /** @type {Choice[]} */
  const shipped = kindOf(owner, words)?.options.find(({ key }) => key === "set")?.field.item.choices ?? [];
  /** @param {string} set */
  const setLabel = (set) =>
    say("figure-editor.edit-set", { name: shipped.find((each) => each.value === set)?.label ?? set });
  const ownLabel = say(value ? "figure-editor.edit" : "figure-editor.draw");
  const ways = sets.length > 1 ? sets.map((set, at) => ({ label: setLabel(asText(set)), at })) : [{ label: ownLabel }];
  const boardUse = isPile ? "pile" : "board";
  const listUse = isBoard ? boardUse : "list";
  return html`
    <div class="editor-summary">
      <div class="row">
        ${ways.map((/** @type {{label: string, at?: number}} */ { label, at }) => html`
          <${Button} id=${at ? `${id}-set-${at}` : id} icon="edit" label=${label} onClick=${() => open(at)}>${label}<//>`)}
        ${work.isBusy && html`<${Rods} busy />`}
      </div>
      ${
        shown.length > 0 &&
        html`
        <div class="figure-row" role="img" aria-label=${say("figure-editor.count", { n: shown.length })}>
          ${shown.map((draft, place) => html`<${Thumbnail} draft=${draft} place=${place} />`)}
        </div>`
      }
      <${Problems} problems=${work.problems} />
      ${
        editor &&
        html`
        <${FigureEditor} editor=${editor} use=${named ? "named" : listUse} ask=${ask} onDone=${keep}
          writer=${place === undefined ? "figures.write" : "figures.write-set"} />`
      }
    </div>`;
}
