/** The first screen: the teacher's own lessons, and the gallery of ready ones. */

import { useApp } from "../context.js";
import { Licences } from "../editors/licences.js";
import { Icon } from "../icons.js";
import { newId } from "../state/shelf.js";
import { html, useEffect, useRef, useState } from "../vendor/htm-preact.mjs";
import { whiteboardAddress } from "../whiteboard/address.js";
import { Button, DropZone, FileButton } from "../widgets.js";
import { Pile } from "./cards.js";
import { EngineProgress, LanguageSwitch, Logo, useScreen } from "./frame.js";
import { Gallery } from "./gallery.js";
import { OtherCopyNote, StorageButton } from "./storage.js";

/** @import { Held } from "../state/drafts.js" */
/** @import { Kept } from "../state/shelf.js" */
/** @import { Files } from "../types.js" */

const RECENT_LESSONS = 6;

export function Home() {
  const app = useApp();
  const { say } = app;
  useScreen(say("home.title"));
  const open = (/** @type {Files} */ files) => app.navigation.openFiles(files);
  return html`
    <${DropZone} look="home" onFiles=${open}>
      <header class="bar">
        <${Logo} />
        <span class="grow" />
        <${EngineProgress} />
        <${FileButton} id="open-file" look="quiet" multiple onFiles=${open}>${say("home.open")}<//>
        <a class="button quiet" id="whiteboard" href=${whiteboardAddress("menu")}>
          <${Icon} name="whiteboard" />${say("whiteboard.open")}
        </a>
        <a class="button quiet" href="#results"><${Icon} name="results" />${say("home.results")}</a>
        <${LanguageSwitch} />
      </header>
      <main>
        <div class="welcome">
          <div class="column">
            <div>
              <h1 tabindex="-1">${say("home.title")}</h1>
              <p>${say("home.lead")}</p>
            </div>
            <ol class="how">
              ${["pick", "class", "print"].map((step) => html`<li>${say(`home.steps.${step}`)}</li>`)}
            </ol>
          </div>
        </div>
        <div class="column shelves">
          <${KeptLessons} />
          <${Gallery} />
        </div>
      </main>
      <footer class="column row hint">
        <${Icon} name="lock" /><p class="grow">${say("home.private")}</p>
        <span>rodprint ${app.start.engine.version}</span>
        <${StorageButton} />
        <${Licences} say=${say} />
      </footer>
    <//>`;
}

function KeptLessons() {
  const app = useApp();
  const { say, shelf } = app;
  const [lessons, setLessons] = useState(/** @type {Kept[] | null} */ (null));
  const [failed, setFailed] = useState(false);
  const removed = useRef({ notice: app.notice, lessons: /** @type {{kept: Kept, drafts: Held[]}[]} */ ([]) });
  const [all, setAll] = useState(false);
  const list = async () => {
    const stored = await shelf.all().catch(() => null);
    setLessons(stored);
    setFailed(!stored);
  };
  useEffect(() => {
    list();
    addEventListener("focus", list);
    app.addEventListener("kept", list);
    return () => {
      removeEventListener("focus", list);
      app.removeEventListener("kept", list);
    };
  }, []);

  /** @param {() => Promise<unknown>} change */
  const store = (change) => change().then(list, () => app.tell({ text: say("keeping.failed") }));
  /** @param {Kept} kept */
  const duplicate = (kept) =>
    store(async () => {
      const name = await app.library.freeName(kept.name);
      await shelf.put({ ...kept, id: newId(), revision: 1, name, time: Date.now() });
    });
  /** @param {Kept} kept */
  const remove = (kept) =>
    store(async () => {
      await app.library.remove(kept.id);
      // Its games at the whiteboard may have names too.
      const drafts = app.drafts.all.filter(({ key }) => key.endsWith(`/${kept.id}`));
      for (const { key } of drafts) app.drafts.clear(key);
      // One Undo brings back all that its notice names.
      const earlier = app.notice === removed.current.notice ? removed.current.lessons : [];
      const gone = [...earlier, { kept, drafts }];
      const restore = () => {
        app.tell(null);
        for (const draft of gone.flatMap((each) => each.drafts)) app.drafts.set(draft.key, draft.value, draft);
        store(() => Promise.all(gone.map((each) => shelf.put(each.kept))));
      };
      const view = html`
        ${gone.map(({ kept: { name } }) => html`<p>${say("home.removed", { name })}</p>`)}
        <p><${Button} icon="undo" onClick=${restore}>${say("lesson.undo")}<//></p>`;
      app.tell({ view });
      removed.current = { notice: app.notice, lessons: gone };
    });

  if (failed) return html`<p class="note hint" id="no-storage">${say("storage.no-answer")}</p>`;
  if (!lessons?.length) return lessons && html`<${OtherCopyNote} />`;
  const dates = new Intl.DateTimeFormat(app.language, { dateStyle: "medium" });
  return html`
    <section class="stack">
      <h2>${say("home.yours")}</h2>
      <ul class="kept">
        ${(all ? lessons : lessons.slice(0, RECENT_LESSONS)).map((kept) => html`
          <li key=${kept.id}>
            <a href=${app.navigation.addressOfKept(kept.id)}>
              <${Pile} subject=${kept.origin} most=${1} />
              <span class="grow">
                <strong class="clipped">${kept.name || say("lesson.unnamed")}</strong>
                <span class="hint">${dates.format(kept.time)}</span>
              </span>
            </a>
            <${Button} icon="copy" label=${say("home.duplicate", { name: kept.name })}
              onClick=${() => duplicate(kept)} />
            <${Button} icon="remove" label=${say("common.remove-named", { name: kept.name })}
              onClick=${() => remove(kept)} />
          </li>`)}
      </ul>
      ${!all && lessons.length > RECENT_LESSONS && html`
        <p><${Button} look="quiet" icon="open" onClick=${() => setAll(true)}>
          ${say("home.all", { n: lessons.length })}<//></p>`}
    </section>`;
}
