/** The whiteboard: opens the lesson that the address names, and shows one of its screens. */

import { useApp } from "../context.js";
import { speaker } from "../state/phrases.js";
import { html, useEffect, useState } from "../vendor/htm-preact.mjs";
import { Problems } from "../widgets.js";
import { USUAL_LESSON } from "./address.js";
import { CaptureScreen } from "./capture/screen.js";
import { Frame, Waiting } from "./frame.js";
import { Menu } from "./menu.js";
import { PackingScreen } from "./packing/screen.js";
import { RoomContext } from "./room.js";
import { RulesScreen } from "./rules.js";
import { SheetScreen } from "./sheet.js";

/** @import { App } from "../app.js" */
/** @import { Files, Problem, View } from "../types.js" */
/** @import { Place } from "./address.js" */
/** @import { Room } from "./types.js" */

/**
 * @typedef {object} Opened
 * @property {{text: string, files?: Files}} [source]
 * @property {Problem[]} [problems]
 * @property {string} [language]
 * @property {boolean} [capitals]
 * @property {Room["sheets"]} [sheets]
 */

/** @type {Record<string, () => View>} */
const SCREENS = {
  packing: () => html`<${PackingScreen} />`,
  capture: () => html`<${CaptureScreen} />`,
  "packing-rules": () => html`<${RulesScreen} game="packing" key="packing" />`,
  "capture-rules": () => html`<${RulesScreen} game="capture" key="capture" />`,
};

/** @param {Place} props It is drawn anew for another lesson. */
export function Whiteboard({ screen, lesson }) {
  const app = useApp();
  const [opened, setOpened] = useState(/** @type {Opened | null} */ (null));
  const [histories] = useState(() => new Map());
  useEffect(() => void open(app, lesson || USUAL_LESSON).then(setOpened), [app.language]);
  useEffect(() => () => void (document.fullscreenElement && document.exitFullscreen()), []);

  const language = opened?.language || app.language;
  const say = speaker(app.start.languages[language]);
  /** @type {Room["ask"]} */
  const ask = async (name, data = {}, withLesson = false) => {
    const source = withLesson ? opened?.source : undefined;
    const answer = await request(app, name, { ...data, language, text: source?.text }, source?.files);
    if (answer.problems) app.tell({ problems: answer.problems });
    return answer.problems ? null : answer;
  };
  /** @type {Room} */
  const room = { say, language, lesson, sheets: opened?.sheets ?? [], ask, histories };

  const sheet = room.sheets.find(({ name }) => screen === `sheet-${name}`);
  let view = Object.hasOwn(SCREENS, screen) ? SCREENS[screen]() : html`<${Menu} />`;
  if (sheet) view = html`<${SheetScreen} key=${screen} sheet=${sheet} />`;
  if (!opened?.source) {
    view = html`
      <${Frame} title=${say("whiteboard.title")} back=${`#${lesson}`}>
        ${!opened && html`<${Waiting} />`}
        ${opened && html`<div class="wb-centred"><${Problems} problems=${opened.problems} /></div>`}
      <//>`;
  }
  return html`
    <div class=${opened?.capitals ? "whiteboard capitals" : "whiteboard"} lang=${language}>
      <${RoomContext.Provider} value=${room}>${view}<//>
    </div>`;
}

/**
 * @param {App} app
 * @param {string} address the lesson's
 * @returns {Promise<Opened>}
 */
async function open(app, address) {
  const source = await app.navigation.sourceAt(address);
  if (!source) {
    return {
      problems: [{ code: "not-here", cause: app.say("keeping.not-here"), fix: "", file: "", line: 0, column: 0 }],
    };
  }
  const answer = await request(app, "open", { text: source.text }, source.files);
  return answer.problems ? answer : { ...answer, source };
}

/**
 * @param {App} app
 * @param {string} name
 * @param {object} data
 * @param {Files} [files]
 * @returns {Promise<any>} the answer, or `problems`
 */
function request(app, name, data, files) {
  return app.request(`whiteboard.${name}`, data, files).then(
    (reply) => reply.data,
    (error) => ({ problems: [app.explain(error)] }),
  );
}
