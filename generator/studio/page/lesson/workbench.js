/** The screen of one lesson: its forms beside its live page. */

import { useApp, useWatched } from "../context.js";
import { controlId } from "../forms/controls.js";
import { Icon } from "../icons.js";
import { LanguageSwitch, useScreen } from "../screens/frame.js";
import { TRAVELS } from "../state/history.js";
import { errorsIn } from "../state/values.js";
import { html, useLayoutEffect, useState } from "../vendor/htm-preact.mjs";
import { WhiteboardButton } from "../whiteboard/from-lesson.js";
import { Button, DropZone, Problems, Rods, travelKey, useKeys } from "../widgets.js";
import { ClassPanel, isClassList, reviewClass } from "./class-panel.js";
import { Desk } from "./desk.js";
import { MaterialsPanel } from "./materials-panel.js";
import { PrintPanel } from "./print-panel.js";
import { SettingsPanel } from "./settings-panel.js";
import { tabAt, tabFor } from "./tabs.js";
import { TextPanel, showLine } from "./text-panel.js";

/** @import { Lesson } from "../state/lesson.js" */
/** @import { Files, Problem } from "../types.js" */

const TABS = {
  class: { icon: "pupils", Panel: ClassPanel },
  materials: { icon: "pages", Panel: MaterialsPanel },
  settings: { icon: "settings", Panel: SettingsPanel },
  print: { icon: "print", Panel: PrintPanel },
  text: { icon: "text", Panel: TextPanel },
};
/** @typedef {keyof typeof TABS} Tab */

const A_LESSON = /\.(zip|ya?ml)$/i; // monday.zip
const DRAWN_WITHIN_MS = 150;
const ONE_TABLE = 4; // pupils

/** @param {{lesson: Lesson}} props */
export function Workbench({ lesson }) {
  const app = useApp();
  const { say, words } = app;
  useWatched(lesson);
  useScreen(lesson.name || say("lesson.unnamed"));
  useUndoKeys(lesson);
  const [tab, setTab] = useState(firstTab(lesson));
  useSubmitting(lesson, setTab);
  const { Panel } = TABS[tab];
  const wrong = new Set(errorsIn(lesson.preview.problems).map((problem) => tabFor(problem, lesson, words)));

  /** @param {Problem} problem */
  const show = (problem) => {
    const { path = [] } = problem;
    const place = tabFor(problem, lesson, words);
    setTab(place);
    if (place === "materials" && typeof path[1] === "number") lesson.preview.showMaterial(path[1]);
    setTimeout(() => (place === "text" ? showLine(problem.line) : showOption(path)), DRAWN_WITHIN_MS);
  };

  /** @param {Files} files */
  const dropped = (files) => {
    const names = Object.keys(files);
    // Files that the lesson names are its own, whatever their type.
    const values = JSON.stringify(lesson.values);
    const named = names.every((name) => values.includes(name));
    if (!named && names.some((name) => A_LESSON.test(name))) {
      openDropped(lesson, files, () => setTab("materials"));
    } else if (!named && lesson.readable && (tab === "class" || isClassList(names[0]))) {
      setTab("class");
      reviewClass(lesson, { files: { [names[0]]: files[names[0]] } });
    } else {
      const told = say("text.files-added", { names: names.join(", ") });
      lesson.change({ files: { ...lesson.files, ...files }, told });
    }
  };

  const locked = !lesson.readable && tab !== "text" && tab !== "print";
  return html`
    <${DropZone} look="workbench" onFiles=${dropped}>
      <${Bar} lesson=${lesson} />
      <main class="bench">
        <h1 class="unseen" tabindex="-1">${lesson.name || say("lesson.unnamed")}</h1>
        <div class="side">
          <${TabList} tab=${tab} wrong=${wrong} onChoose=${setTab} />
          <div class="panel" id="panel" role="tabpanel" aria-labelledby=${`tab-${tab}`} key=${tab}>
            <${Troubles} lesson=${lesson} />
            ${locked && lesson.opening && html`<p class="note"><${Rods} busy /></p>`}
            ${locked && !lesson.opening && html`
              <div class="note stack">
                <p>${say("lesson.unreadable")}</p>
                <p><${Button} icon="text" onClick=${() => setTab("text")}>${say("lesson.mend")}<//></p>
              </div>`}
            ${!locked && html`<${Panel} lesson=${lesson} onTab=${setTab} />`}
          </div>
        </div>
        <${Desk} lesson=${lesson} onShow=${show} />
      </main>
    <//>`;
}

/**
 * Saved sets of figures join the lesson. Anything else opens as it would on the first screen.
 * @param {Lesson} lesson
 * @param {Files} files
 * @param {() => void} showMaterials
 */
async function openDropped(lesson, files, showMaterials) {
  const { app } = lesson;
  const names = Object.keys(files);
  const reply = lesson.readable ? await lesson.request("figures.dropped", { names }, files).catch(() => null) : null;
  if (!reply?.data.edits) return app.navigation.openFiles(files);
  await lesson.change({ edits: reply.data.edits, told: app.say("pile.dropped", { names: names.join(", ") }) });
  lesson.preview.showMaterial(reply.data.material);
  showMaterials();
}

/**
 * A lesson starts with its class. One thing for a pupil or a table, such as a die, starts with its options.
 * Unfinished work comes before either.
 * @param {Lesson} lesson
 * @returns {Tab}
 */
function firstTab({ app, keeper, drafts }) {
  if (drafts.unfinished?.path) return tabAt(drafts.unfinished.path, app.words);
  if (app.words.gallery[keeper.origin]?.section !== "materials") return "class";
  const { pupils = 1 } = app.start.ready[keeper.origin].values;
  return Number(pupils) <= ONE_TABLE ? "materials" : "class";
}

/**
 * Lets the lesson hand in a draft: the form of the field whose id is the draft's key is submitted.
 * @param {Lesson} lesson
 * @param {(tab: Tab) => void} setTab
 */
function useSubmitting(lesson, setTab) {
  useLayoutEffect(() => {
    const { drafts, app } = lesson;
    lesson.submit = async (key) => {
      setTab(tabAt(drafts.get(key)?.path ?? [], app.words));
      await new Promise(requestAnimationFrame);
      document.getElementById(key)?.closest("form")?.requestSubmit();
      // It may open a dialog, which has the last word.
      while (drafts.openUnder([])) {
        await new Promise((resolve) => drafts.addEventListener("change", resolve, { once: true }));
      }
    };
  }, [lesson]);
}

/** @param {import("../types.js").Path} path of the option, or of something inside it */
function showOption(path) {
  const prefixes = path.map((_, index) => path.slice(0, path.length - index));
  const control = prefixes.map((prefix) => document.getElementById(controlId(prefix))).find(Boolean);
  const target = control?.querySelector("input, button, select") ?? control;
  if (target instanceof HTMLElement) target.focus();
  control?.scrollIntoView({ block: "center" });
}

/** @param {{lesson: Lesson}} props */
function Bar({ lesson }) {
  const { say } = useApp();
  const { status, withoutNames } = lesson.keeper;
  const kept = status === "saved" && withoutNames ? "no-names" : status;
  return html`
    <header class="bar">
      <a class="button quiet back" href="#" aria-label=${say("lesson.back")}>
        <${Icon} name="left" /><span class="wide-only">${say("lesson.back")}</span>
      </a>
      <input id="lesson-name" class="lesson-name" aria-label=${say("lesson.name")} value=${lesson.name}
        maxlength="80"
        placeholder=${say("lesson.unnamed")} autocomplete="off"
        onInput=${(/** @type {any} */ event) => lesson.rename(event.target.value)} />
      <span id="kept" class="hint grow row" data-state=${status}>
        ${status === "saved" && html`<${Icon} name="check" />`}
        ${status !== "untouched" && html`<span class="wide-only clipped">${say(`keeping.state.${kept}`)}</span>`}
      </span>
      ${TRAVELS.map((travel) => html`
        <${Button} id=${travel} icon=${travel} label=${say(`lesson.${travel}`)} data-repeats
          disabled=${!lesson.canTravel(travel)}
          onClick=${() => lesson.change({ travel })} />`)}
      <${WhiteboardButton} lesson=${lesson} />
      <${LanguageSwitch} />
      <${Button} id="download-pdf" look="primary" icon="save"
        onClick=${() => lesson.saves.save({ part: "pupils" })}>
        ${say("print.download")}
      <//>
    </header>`;
}

/** @param {{tab: Tab, wrong: Set<Tab>, onChoose: (tab: Tab) => void}} props */
function TabList({ tab, wrong, onChoose }) {
  const { say } = useApp();
  const names = /** @type {Tab[]} */ (Object.keys(TABS));
  /** @param {KeyboardEvent} event */
  const arrow = (event) => {
    const now = names.indexOf(tab);
    const place = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: -1 }[event.key];
    if (place === undefined) return;
    event.preventDefault();
    const next = names[(place + names.length) % names.length];
    onChoose(next);
    document.getElementById(`tab-${next}`)?.focus();
  };
  return html`
    <div class="tabs" role="tablist" onKeyDown=${arrow}>
      ${names.map((name) => html`
        <button type="button" role="tab" id=${`tab-${name}`} aria-controls="panel" aria-selected=${name === tab}
          tabindex=${name === tab ? 0 : -1} onClick=${() => onChoose(name)}>
          <${Icon} name=${TABS[name].icon} />${say(`tabs.${name}`)}
          ${wrong.has(name) && html`<b class="badge" role="img" aria-label=${say("lesson.has-error")}>!</b>`}
        </button>`)}
    </div>`;
}

/**
 * What puts the teacher's work at risk. It stays in sight while the forms scroll.
 * @param {{lesson: Lesson}} props
 */
function Troubles({ lesson }) {
  const { say } = useApp();
  const unkept = lesson.keeper.state === "failed";
  if (!unkept && !lesson.trouble) return null;
  return html`
    <div class="troubles stack">
      ${unkept && html`
        <div class="problem stack" role="alert">
          <p><strong>${say("keeping.failed")}</strong>${say("keeping.failed-fix")}</p>
          <div class="row">
            <${Button} id="rescue-lesson" icon="save" onClick=${() => lesson.saves.save({ part: "lesson" })}>
              ${say("print.save-lesson")}<//>
            <${Button} id="keep-again" look="quiet" onClick=${() => lesson.keeper.save()}>${say("work.again")}<//>
          </div>
        </div>`}
      ${lesson.trouble && html`
        <${Problems} problems=${[lesson.trouble]} />
        <p><${Button} onClick=${() => lesson.run()}>${say("work.again")}<//></p>`}
    </div>`;
}

/**
 * Every letter typed into a form is an edit of the lesson, so these keys undo the lesson there too.
 * @param {Lesson} lesson
 */
function useUndoKeys(lesson) {
  useKeys((event) => {
    const travel = travelKey(event);
    if (!travel || /** @type {Element} */ (event.target).closest(".lesson-name, [data-own-undo]")) return;
    event.preventDefault();
    lesson.change({ travel });
  });
}
