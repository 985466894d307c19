/** What holds for the whole lesson. */

import { useApp } from "../context.js";
import { Form } from "../forms/form.js";
import { html } from "../vendor/htm-preact.mjs";
import { tabOf } from "./tabs.js";

/** @param {{lesson: import("../state/lesson.js").Lesson}} props */
export function SettingsPanel({ lesson }) {
  const options = useApp().words.options.filter((option) => tabOf(option) === "settings");
  return html`<${Form} lesson=${lesson} options=${options} owner=${lesson.values} at=${[]} />`;
}
