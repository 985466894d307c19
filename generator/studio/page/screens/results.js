/** The screen around the class's results. */

import { useApp } from "../context.js";
import { Results } from "../editors/index.js";
import { Icon } from "../icons.js";
import { html } from "../vendor/htm-preact.mjs";
import { EngineProgress, LanguageSwitch, useScreen } from "./frame.js";

export function ResultsScreen() {
  const { say, request, language } = useApp();
  useScreen(say("home.results"));
  return html`
    <header class="bar">
      <a class="button quiet" href="#"><${Icon} name="left" />${say("lesson.back")}</a>
      <span class="grow" />
      <${EngineProgress} />
      <${LanguageSwitch} />
    </header>
    <main class="column narrow stack">
      <h1 tabindex="-1">${say("home.results")}</h1>
      <${Results} request=${request} say=${say} language=${language} />
    </main>`;
}
