/** What is around every screen: the logo, the language switch, the engine's progress and notices. */

import { useApp } from "../context.js";
import { SavedFiles } from "../lesson/saved-notice.js";
import { html, useEffect, useLayoutEffect, useRef } from "../vendor/htm-preact.mjs";
import { Button, Dialog, Problems, Rods } from "../widgets.js";

export function Logo() {
  return html`<span class="logo">rodprint<${Rods} /></span>`;
}

export function LanguageSwitch() {
  const app = useApp();
  return html`
    <select id="language" class="language" aria-label=${app.say("common.language")} value=${app.language}
      onChange=${(/** @type {any} */ event) => app.switchLanguage(event.target.value)}>
      ${Object.entries(app.start.languages).map(([code, { name }]) => html`
        <option value=${code} lang=${code}>${name}</option>`)}
    </select>`;
}

export function EngineProgress() {
  const { say, loaded, failure } = useApp();
  if (failure) return html`<${Problems} problems=${[failure]} />`;
  if (loaded >= 1) return null;
  return html`
    <label class="starting hint">${say("work.starting")}<progress value=${loaded} /></label>`;
}

/**
 * Names the tab after the screen, and starts the keyboard and a screen reader at its heading.
 * @param {string} title
 */
export function useScreen(title) {
  useEffect(() => {
    document.title = `${title} – rodprint`;
  }, [title]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    document.querySelector("h1")?.focus({ preventScroll: true });
  }, []);
}

/** Until the browser's storage has answered, or has been given up on. */
export function WaitingScreen() {
  const { say } = useApp();
  return html`
    <header class="bar"><${Logo} /></header>
    <main class="column narrow stack" id="waiting-screen">
      <p class="row"><${Rods} busy />${say("storage.opening")}</p>
      <p><a class="button" href="#">${say("lesson.back")}</a></p>
    </main>`;
}

/** What `app.ask` asks. It comes above any other dialog. */
export function Question() {
  const { question } = useApp();
  if (!question) return null;
  const { text, yes, no, answer } = question;
  const actions = html`
    <${Button} id="answer-no" onClick=${() => answer(false)}>${no}<//>
    <${Button} id="answer-yes" look="primary" autofocus onClick=${() => answer(true)}>${yes}<//>`;
  return html`<${Dialog} key=${question} title=${text} onClose=${() => answer()} actions=${actions} />`;
}

/** The one thing that the studio has to tell. It stays until it is closed or replaced. */
export function Notice() {
  const app = useApp();
  const { notice, say } = app;
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    // Shown anew, it comes above any dialog that has opened since.
    element.current?.togglePopover?.(false);
    element.current?.togglePopover?.(true);
  }, [notice]);
  useEffect(() => {
    const pressed = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && app.tell(null);
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, []);
  return html`
    <div ref=${element} class="notices" popover="manual" role="status">
      ${notice && html`
        <div class="notice">
          <div class="grow stack">
            ${Boolean(notice.saved?.length) && html`<${SavedFiles} lesson=${notice.about} saved=${notice.saved} />`}
            ${notice.text && html`<p>${notice.text}</p>`}
            ${notice.problems && html`<${Problems} problems=${notice.problems} />`}
            ${notice.view}
          </div>
          <${Button} icon="close" label=${say("common.close")} onClick=${() => app.tell(null)} />
        </div>`}
    </div>`;
}
