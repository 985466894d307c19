/** The controls for the general types of value. None of them judges a value: Python does. */

import { useApp } from "../context.js";
import { asList, errorsIn } from "../state/values.js";
import { html, useState } from "../vendor/htm-preact.mjs";
import { Button, FileButton } from "../widgets.js";

/** @import { Choice, ControlProps, Edit, Field, Files, Path, Value } from "../types.js" */

const MOST_SEGMENTS = 4;
const MOST_LETTERS_IN_SEGMENTS = 40;
const MOST_CHIPS = 8;
const MOST_NUMBER_SEGMENTS = 6;
const COLOR_CODE = /^#[0-9a-f]{6}$/i; // #3366cc
const EXAMPLE_COLOR = "#3366cc";

/**
 * The id of an option's control.
 * @param {Path} path
 */
export function controlId(path) {
  return ["option", ...path].join("-");
}

/**
 * The edit that gives an option this value. An empty one leaves the option out.
 * @param {Path} path
 * @param {Value} value
 * @returns {Edit}
 */
export function giving(path, value) {
  return value.length === 0 ? { op: "remove", path } : { op: "set", path, value };
}

/**
 * What ties a control to its help and its problems.
 * @param {ControlProps} props
 */
export function described({ path, problems }) {
  const id = controlId(path);
  return { "aria-describedby": `${id}-help ${id}-problems`, "aria-invalid": errorsIn(problems).length > 0 };
}

/**
 * While it has the focus it shows what was typed, whatever Python makes of that meanwhile.
 * @param {{value: string, lines?: boolean, onType: (text: string) => void}} props
 */
export function TypedBox({ value, lines = false, onType, ...rest }) {
  const travels = useApp().lesson?.travels;
  const [draft, setDraft] = useState(/** @type {{text: string, travels?: number} | null} */ (null));
  /** @param {any} event */
  const typed = (event) => {
    setDraft({ text: event.target.value, travels });
    onType(event.target.value);
  };
  return html`
    <${lines ? "textarea" : "input"} autocomplete="off" ...${rest} onInput=${typed}
      onBlur=${() => setDraft(null)}
      value=${draft && draft.travels === travels ? draft.text : value} />`;
}

/**
 * A value of any shape, on one line.
 * @param {Value | undefined} value
 * @returns {string}
 */
export function asText(value) {
  if (Array.isArray(value)) return value.map(asText).join(", ");
  if (typeof value !== "object") return value ?? "";
  return Object.entries(value)
    .map(([key, each]) => `${key}: ${asText(each)}`)
    .join(", ");
}

/**
 * Also stands in for any type that has no control of its own, since every value can be typed.
 * @param {ControlProps & {inputmode?: string}} props
 */
export function TextControl(props) {
  const { id, option, path, value, inputmode } = props;
  const { lesson } = useApp();
  const { type } = option.field;
  const lines = type === "paragraph" || option.key === "instructions";
  /** @param {string} text */
  const typed = (text) => lesson?.change({ edits: [giving(path, text.trim())], field: id });
  return html`
    <${TypedBox} id=${id} value=${asText(value)} placeholder=${option.default} lines=${lines}
      inputmode=${inputmode} onType=${typed} ...${described(props)} />`;
}

/**
 * @param {Field} field of whole numbers
 * @returns {Choice[]}
 */
export function numberChoices({ low, high }) {
  const numbers = Array.from({ length: high - low + 1 }, (_, index) => String(low + index));
  return numbers.map((number) => ({ value: number, label: number }));
}

/** @param {ControlProps} props */
export function NumberControl(props) {
  const { option, path, value, edit, say } = props;
  const { low, high } = option.field;
  if (high - low < MOST_NUMBER_SEGMENTS) {
    return html`<${Segments} ...${props} choices=${withUnset(numberChoices(option.field), props)} />`;
  }
  const now = Number.parseInt(asText(value) || asText(option.default || option.implied), 10);
  /** @param {number} step */
  const change = (step) => {
    const next = Number.isNaN(now) ? Math.max(low, 1) : Math.min(high, Math.max(low, now + step));
    edit(giving(path, String(next)));
  };
  return html`
    <div class="stepper" data-repeats>
      <${Button} icon="less" label=${say("form.less", { name: option.label })} disabled=${now <= low}
        onClick=${() => change(-1)} />
      <${TextControl} ...${props} inputmode="numeric" key=${props.id} />
      <${Button} icon="add" label=${say("form.more", { name: option.label })} disabled=${now >= high}
        onClick=${() => change(1)} />
    </div>`;
}

/** @param {ControlProps} props */
export function FlagControl(props) {
  const { id, option, path, value, edit } = props;
  const toggled = (/** @type {any} */ event) => edit(giving(path, String(event.target.checked)));
  return html`
    <input id=${id} type="checkbox" checked=${(value ?? option.default) === "true"} onChange=${toggled}
      ...${described(props)} />`;
}

/**
 * An option with no default can also be left unchosen. A value that is none of the choices is shown as typed.
 * @param {Choice[]} choices
 * @param {ControlProps} props
 * @returns {Choice[]}
 */
function withUnset(choices, { option, value, say }) {
  const typed = asText(value);
  const own =
    typed && !choices.some((choice) => choice.value === typed) ? [{ value: typed, label: typed }] : [];
  const unset = option.default ? [] : [{ value: "", label: say("form.unset") }];
  return [...unset, ...choices, ...own];
}

/** @param {ControlProps & {choices: Choice[]}} props */
export function Segments({ id, option, path, value, edit, choices }) {
  const chosen = asText(value) || option.default;
  return html`
    <div class="segments" role="radiogroup" id=${id} aria-labelledby=${`${id}-label`}
      aria-describedby=${`${id}-help`}>
      ${choices.map((choice) => html`
        <label key=${choice.value}>
          <input type="radio" name=${id} value=${choice.value} checked=${choice.value === chosen}
            onChange=${() => edit(giving(path, choice.value))} />
          <span>${choice.label}</span>
        </label>`)}
    </div>`;
}

/** @param {ControlProps} props */
export function ChoiceControl(props) {
  const { id, option, path, value, edit } = props;
  const choices = withUnset(option.field.choices, props);
  const letters = choices.map((choice) => choice.label).join("").length;
  if (choices.length <= MOST_SEGMENTS && letters <= MOST_LETTERS_IN_SEGMENTS) {
    return html`<${Segments} ...${props} choices=${choices} />`;
  }
  const chosen = (/** @type {any} */ event) => edit(giving(path, event.target.value));
  return html`
    <select id=${id} value=${asText(value) || option.default} onChange=${chosen} ...${described(props)}>
      ${choices.map((choice) => html`
        <option key=${choice.value} value=${choice.value}>${choice.label}</option>`)}
    </select>`;
}

/**
 * Any of some choices, in the order in which they were ticked.
 * @param {{id: string, choices: Choice[], chosen: string[], label?: string, onChange: (chosen: string[])
 *   => void}} props
 */
export function Chips({ id, choices, chosen, label, onChange }) {
  const own = [...new Set(chosen)].filter((each) => !choices.some((choice) => choice.value === each));
  /** @param {string} value */
  const toggle = (value) =>
    onChange(chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value]);
  return html`
    <div class=${choices.length > MOST_CHIPS ? "chips many" : "chips"} role="group" id=${id}
      aria-label=${label} aria-labelledby=${label ? undefined : `${id}-label`}>
      ${[...choices, ...own.map((each) => ({ value: each, label: each }))].map((choice) => html`
        <label key=${choice.value}>
          <input type="checkbox" value=${choice.value} checked=${chosen.includes(choice.value)}
            onChange=${() => toggle(choice.value)} />
          ${choice.label}
        </label>`)}
    </div>`;
}

/** @param {ControlProps} props */
export function ListControl(props) {
  const { id, option, path, value, edit, addFile, say } = props;
  const { item } = option.field;
  if (!item.choices) return html`<${TextControl} ...${props} />`;
  const entries = asList(value ?? String(option.default).split(", ").filter(Boolean));
  const chosen = entries.map(asText);
  /** An entry that has keys of its own is shown as text, and must go back as it was. @param {string[]} next */
  const give = (next) => edit(giving(path, next.map((text) => entries[chosen.indexOf(text)] ?? text)));
  /** @param {Files} files */
  const add = (files) => {
    const names = Object.entries(files).map(([name, bytes]) => addFile(name, bytes));
    give([...chosen, ...names]);
  };
  return html`
    <${Chips} id=${id} choices=${item.choices} chosen=${chosen} onChange=${give} />
    ${item.type === "set" && html`
      <p><${FileButton} look="quiet" accept=".yaml,.yml,.txt" onFiles=${add}>${say("form.own-file")}<//></p>`}`;
}

/** @param {ControlProps} props */
export function FileControl({ id, path, value, edit, addFile, say }) {
  /** @param {Files} files */
  const choose = (files) => {
    const [[name, bytes]] = Object.entries(files);
    edit(giving(path, addFile(name, bytes)));
  };
  return html`
    <div class="row" role="group" id=${id} aria-labelledby=${`${id}-label`}>
      <${FileButton} onFiles=${choose}>${say("form.choose-file")}<//>
      ${value && html`
        <span class="grow clipped">${asText(value)}</span>
        <${Button} icon="remove" label=${say("common.remove-named", { name: asText(value) })}
          onClick=${() => edit(giving(path, ""))} />`}
    </div>`;
}

/**
 * A colour by its name, or any other by its code, typed or picked.
 * @param {ControlProps} props
 */
export function ColorControl(props) {
  const { id, option, path, value, edit, say } = props;
  const { lesson } = useApp();
  /** @type {Choice[]} */
  const choices = withUnset(option.field.choices, { ...props, value: "" });
  const given = asText(value);
  const named = choices.find((choice) => choice.value === given);
  const shown = named?.color ?? given;
  /** @param {string} code */
  const give = (code) => lesson?.change({ edits: [giving(path, code.trim())], field: id });
  return html`
    <div class="swatches" role="radiogroup" id=${id} aria-labelledby=${`${id}-label`}>
      ${choices.map((choice) => html`
        <label key=${choice.value} title=${choice.label} class=${choice.color ? "swatch" : ""}
          style=${choice.color && `--swatch: ${choice.color}`}>
          <input type="radio" name=${id} checked=${choice === named}
            onChange=${() => edit(giving(path, choice.value))} />
          <span class=${choice.color ? "unseen" : ""}>${choice.label}</span>
        </label>`)}
    </div>
    <div class="row own-color">
      <label class="hint grow" for=${`${id}-code`}>${say("form.own-color")}</label>
      <input type="color" id=${`${id}-picker`} aria-label=${say("form.own-color")}
        value=${COLOR_CODE.test(shown) ? shown : EXAMPLE_COLOR}
        onChange=${(/** @type {any} */ event) => give(event.target.value)} />
      <${TypedBox} id=${`${id}-code`} value=${named ? "" : given} placeholder=${EXAMPLE_COLOR} spellcheck=${false}
        onType=${give} ...${described(props)} />
    </div>`;
}
