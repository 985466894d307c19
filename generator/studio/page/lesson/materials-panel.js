/** What the lesson prints, in order. The material whose page is on show is the one that is open. */

import { useApp } from "../context.js";
import { PileSteps, awaitsFigures } from "../editors/figure-pile.js";
import { asText, controlId } from "../forms/controls.js";
import { Form, Help } from "../forms/form.js";
import { Icon } from "../icons.js";
import { Pile, tint } from "../screens/cards.js";
import { errorsIn, kindOf, problemsUnder } from "../state/values.js";
import { html, useLayoutEffect, useRef, useState } from "../vendor/htm-preact.mjs";
import { Button, Dialog, Problems } from "../widgets.js";

/** @import { Lesson } from "../state/lesson.js" */
/** @import { Choice, Edit, Kind, Values, Words } from "../types.js" */

const OF_EVERY_KIND = ["title", "copies", "per"];

/**
 * Those of one kind go by their styles, if these differ. Those that would still have the same name are numbered.
 * @param {Values[]} materials
 * @param {Words} words
 */
export function materialNames(materials, words) {
  /** @param {Values} material */
  const nameOf = (material) => {
    const kind = kindOf(material, words);
    const style = kind?.options.find(({ key }) => key === "style");
    const styleOf = (/** @type {Values} */ each) => each.style ?? style?.default;
    const styles = new Set(materials.filter((each) => each.kind === material.kind).map(styleOf));
    const own = style?.field.choices?.find((/** @type {Choice} */ each) => each.value === styleOf(material));
    const given = asText(material.title) || words.lessons[material.lesson];
    return given || (styles.size > 1 && own?.label) || (kind?.label ?? asText(material.kind));
  };
  /** @type {string[]} */
  const names = materials.map(nameOf);
  return names.map((name, index) => {
    const alike = [...names.keys()].filter((other) => names[other] === name);
    return alike.length > 1 ? `${name} ${alike.indexOf(index) + 1}` : name;
  });
}

/** @param {{lesson: Lesson}} props */
export function MaterialsPanel({ lesson }) {
  const { say } = useApp();
  const { materials, preview } = lesson;
  const [adding, setAdding] = useState(false);
  const hasSteps = materials.some(awaitsFigures);
  const startsClosed = materials.length > 1 && !hasSteps && !lesson.drafts.openUnder(["materials"]);
  const [closed, setClosed] = useState(startsClosed ? preview.wanted.material : -1);
  const focusNext = useRef("");
  useLayoutEffect(() => {
    document.getElementById(focusNext.current)?.focus();
    focusNext.current = "";
  });
  const current = preview.wanted.material;
  const wrong = errorsIn(problemsUnder(preview.problems, ["materials", current])).length > 0;
  useLayoutEffect(() => void (wrong && setClosed(-1)), [wrong]);

  /**
   * Changes the list, and keeps the page and the keyboard with the material.
   * @param {Edit} edit
   * @param {number} place of the material afterwards
   * @param {string} [part] of its row that gets the focus
   */
  const rearrange = (edit, place, part = "open") => {
    focusNext.current = `material-${place}-${part}`;
    lesson.edit(edit);
    preview.go({ material: place, sheet: 0, page: 0, key: false });
  };
  /** @param {Kind} kind */
  const add = (kind) => {
    const per = kind.usualPer && lesson.values.pupils ? { per: kind.usualPer } : {};
    const place = materials.length;
    setAdding(false);
    setClosed(-1);
    rearrange(
      {
        op: "insert",
        path: ["materials", place],
        value: /** @type {Values} */ ({ ...kind.starter, ...per }),
      },
      place,
    );
  };
  /** @param {number} index */
  const toggle = (index) => {
    setClosed(index === current && closed !== index ? index : -1);
    preview.showMaterial(index);
  };
  /** @type {typeof rearrange} */
  const keepClosed = (edit, place, part) => {
    if (closed === current || edit.op === "remove") setClosed(place);
    rearrange(edit, place, part);
  };

  return html`
    <${Problems}
      problems=${preview.problems.filter(({ path }) => path?.length === 1 && path[0] === "materials")} />
    ${hasSteps && html`<${PileSteps} />`}
    <ol class="materials">
      ${materials.map((material, index) => html`
        <${Material} key=${`${index} ${material.kind}`} lesson=${lesson} material=${material} index=${index}
          open=${index === current && closed !== index} onToggle=${() => toggle(index)}
          rearrange=${keepClosed} />`)}
    </ol>
    <${Button} id="add-material" icon="add" onClick=${() => setAdding(true)}>${say("materials.add")}<//>
    ${adding && html`<${KindChooser} onChoose=${add} onClose=${() => setAdding(false)} />`}`;
}

/**
 * @param {{lesson: Lesson, material: Values, index: number, open: boolean, onToggle: () => void,
 *   rearrange: (edit: Edit, place: number, part?: string) => void}} props
 */
function Material({ lesson, material, index, open, onToggle, rearrange }) {
  const { say, words } = useApp();
  const kind = kindOf(material, words);
  const name = materialNames(lesson.materials, words)[index];
  const path = ["materials", index];
  const count = lesson.materials.length;
  const problems = problemsUnder(lesson.preview.problems, path);
  const withoutField = problems.filter(
    (problem) => !kind?.options.some(({ key }) => key === problem.path?.[2]),
  );
  const per = words.phrases[`materials.per.${material.per}`];
  const sheets = lesson.preview.sheets[index]?.length;
  const facts = [per, sheets && say("materials.sheets", { n: sheets })].filter(Boolean).join(" · ");
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (open && index > 0) element.current?.scrollIntoView({ block: "start" });
  }, [open]);
  /**
   * @param {"up" | "down"} way
   * @param {number} to
   */
  const mover = (way, to) => html`
    <${Button} id=${`material-${index}-${way}`} icon=${way} label=${say(`materials.${way}`, { name })}
      disabled=${to < 0 || to >= count} onClick=${() => rearrange({ op: "move", path, to }, to, way)} />`;
  return html`
    <li class=${open ? "material open" : "material"} id=${controlId(path)} ref=${element}>
      <div class="material-head">
        <button type="button" id=${`material-${index}-open`} aria-expanded=${open} onClick=${onToggle}>
          <${Icon} name="right" />
          <${Pile} subject=${kind ? `kind:${kind.name}` : ""} />
          <span class="grow"><strong>${name}</strong><span class="hint clipped">${facts}</span></span>
          ${errorsIn(problems).length > 0 && html`
            <b class="badge" role="img" aria-label=${say("lesson.has-error")}>!</b>`}
        </button>
        ${count > 1 && html`
          ${mover("up", index - 1)}${mover("down", index + 1)}
          <${Button} icon="remove" label=${say("common.remove-named", { name })}
            onClick=${() => rearrange({ op: "remove", path }, Math.min(index, count - 2))} />`}
      </div>
      ${open && html`
        <div class="material-body stack">
          <${Problems} problems=${withoutField} />
          ${kind && html`
            <p class="hint"><${Help} text=${kind.help} /></p>
            <${Form} lesson=${lesson} options=${ownFirst(kind)} exclusive=${kind.exclusive} owner=${material}
              at=${path} />`}
        </div>`}
    </li>`;
}

/**
 * The options that every material has come after those that make this one what it is.
 * @param {Kind} kind
 */
function ownFirst({ options }) {
  const common = options.filter(({ key }) => OF_EVERY_KIND.includes(key));
  return [...options.filter((option) => !common.includes(option)), ...common.reverse()];
}

/** @param {{onChoose: (kind: Kind) => void, onClose: () => void}} props */
function KindChooser({ onChoose, onClose }) {
  const { say, words } = useApp();
  return html`
    <${Dialog} title=${say("materials.add")} wide onClose=${onClose}>
      <ul class="cards">
        ${words.kinds.map((kind, place) => html`
          <li>
            <button type="button" class="card" data-kind=${kind.name} style=${tint(place)}
              onClick=${() => onChoose(kind)}>
              <${Pile} subject=${`kind:${kind.name}`} />
              <strong>${kind.label}</strong>
              <span class="hint"><${Help} text=${kind.help} /></span>
            </button>
          </li>`)}
      </ul>
    <//>`;
}
