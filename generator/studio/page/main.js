/** Starts the studio. */

import { App } from "./app.js";
import { AppContext, useWatched } from "./context.js";
import { Workbench } from "./lesson/workbench.js";
import { guardPresses } from "./presses.js";
import { Notice, Question, WaitingScreen } from "./screens/frame.js";
import { Home } from "./screens/home.js";
import { ResultsScreen } from "./screens/results.js";
import { NamesQuestion } from "./screens/storage.js";
import { html, render, useEffect } from "./vendor/htm-preact.mjs";
import { Whiteboard } from "./whiteboard/index.js";

const app = new App(JSON.parse(document.getElementById("start-data")?.textContent ?? ""));

function Screen() {
  if (app.lesson) return html`<${Workbench} key=${app.lesson} lesson=${app.lesson} />`;
  const { whiteboard } = app.navigation;
  if (whiteboard) return html`<${Whiteboard} key=${whiteboard.lesson} ...${whiteboard} />`;
  if (app.screen === "waiting") return html`<${WaitingScreen} />`;
  return app.screen === "results" ? html`<${ResultsScreen} />` : html`<${Home} />`;
}

function Studio() {
  useWatched(app);
  // Effects run after the first paint, so the gallery never waits for the engine.
  useEffect(() => void app.startEngine(), []);
  return html`
    <${AppContext.Provider} value=${app}><${Screen} /><${NamesQuestion} /><${Question} /><${Notice} /><//>`;
}

for (const [name, color] of Object.entries(app.start.colors)) {
  document.documentElement.style.setProperty(`--${name}`, color);
}
guardPresses();
addEventListener("hashchange", () => app.navigation.follow());
addEventListener("beforeunload", (event) => app.unsaved && event.preventDefault());
// A file that is dropped beside its place must not replace the page.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    if (/** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
// In any other browser the page's notice stays, since a studio that half works could lose a lesson.
if (document.documentElement.dataset.browser === "ready") {
  app.navigation.follow();
  render(html`<${Studio} />`, /** @type {Element} */ (document.getElementById("studio")));
}
