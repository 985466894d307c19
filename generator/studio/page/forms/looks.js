/** Choices to which a teacher can add one of their own: a paper size, or a theme from a file. */

import { html, useState } from "../vendor/htm-preact.mjs";
import { FileButton } from "../widgets.js";
import { ChoiceControl, TextControl, asText, described, giving } from "./controls.js";

/** @import { Choice, ControlProps, Files } from "../types.js" */

/** @param {ControlProps} props */
export function ThemeControl(props) {
  const { path, edit, addFile, say } = props;
  /** @param {Files} files */
  const choose = (files) => {
    const [[name, bytes]] = Object.entries(files);
    edit(giving(path, addFile(name, bytes)));
  };
  return html`
    <div class="row">
      <div class="grow"><${ChoiceControl} ...${props} /></div>
      <${FileButton} accept=".yaml,.yml,.txt" label=${say("form.own-file")} onFiles=${choose} />
    </div>`;
}

/** @param {ControlProps} props */
export function PaperControl(props) {
  const { id, option, path, value, edit, say } = props;
  const [asked, setAsked] = useState(false);
  /** @type {Choice[]} */
  const choices = option.field.choices;
  const paper = asText(value) || asText(option.default);
  const own = asked || !choices.some((choice) => choice.value === paper);
  /** @param {any} event */
  const chosen = ({ target }) => {
    setAsked(!target.value);
    if (target.value) edit(giving(path, target.value));
  };
  const size = { ...option, default: say("form.paper-example") };
  return html`
    <select id=${id} value=${own ? "" : paper} onChange=${chosen} ...${described(props)}>
      ${choices.map((choice) => html`<option value=${choice.value}>${choice.label}</option>`)}
      <option value="">${say("form.other-paper")}</option>
    </select>
    ${own && html`
      <label class="hint">
        ${say("form.paper-size")}<${TextControl} ...${props} id=${`${id}-size`} option=${size} /></label>`}`;
}
