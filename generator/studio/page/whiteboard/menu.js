/** The whiteboard's first screen: the two games, their rules, and the lesson's sheets. */

import { Icon } from "../icons.js";
import { LanguageSwitch } from "../screens/frame.js";
import { html } from "../vendor/htm-preact.mjs";
import { whiteboardAddress } from "./address.js";
import { Frame } from "./frame.js";
import { useRoom } from "./room.js";

/** @type {Record<string, [string, number, number, number, number][]>} A colour, x, y, width and height. */
const EMBLEMS = {
  packing: [
    ["rod-5", 0, 3, 5, 1],
    ["rod-4", 5, 0, 1, 4],
    ["rod-3", 2, 2, 3, 1],
    ["rod-2", 0, 2, 2, 1],
    ["rod-2", 3, 1, 2, 1],
    ["rod-1", 2, 1, 1, 1],
    ["rod-1", 4, 0, 1, 1],
  ],
  capture: [
    ["figure-2", 0, 0, 1, 4],
    ["figure-2", 1, 2, 2, 2],
    ["figure-1", 5, 0, 1, 4],
    ["figure-1", 2, 0, 3, 1],
    ["figure-1", 4, 1, 1, 2],
  ],
  sheet: [
    ["rod-5", 0.5, 0.3, 5, 1],
    ["rod-3", 0.5, 1.3, 3, 1],
    ["panel", 3.5, 1.3, 2, 1],
    ["paper", 3.9, 2.7, 1.2, 1.2],
  ],
};

export function Menu() {
  const { say, lesson, sheets } = useRoom();
  return html`
    <${Frame} title=${say("whiteboard.title")} back=${`#${lesson}`} links=${!lesson && html`<${LanguageSwitch} />`}>
      <div class="wb-menu">
        ${["packing", "capture"].map(
          (game) => html`
          <section class="wb-card">
            <${Emblem} name=${game} />
            <h2>${say(`whiteboard.${game}.title`)}</h2>
            <a class="button primary" id=${`play-${game}`} href=${whiteboardAddress(game, lesson)}>
              <${Icon} name="play" />${say("whiteboard.play")}
            </a>
            <a class="button" href=${whiteboardAddress(`${game}-rules`, lesson)}>
              <${Icon} name="book" />${say("whiteboard.rules")}
            </a>
          </section>`,
        )}
        ${
          sheets.length > 0 &&
          html`
          <section class="wb-card">
            <${Emblem} name="sheet" />
            <h2>${say("whiteboard.sheet.title")}</h2>
            <div class="wb-sheets">
              ${sheets.map(
                ({ name, title }) => html`
                <a class="button" href=${whiteboardAddress(`sheet-${name}`, lesson)}>${title}</a>`,
              )}
            </div>
          </section>`
        }
      </div>
    <//>`;
}

/** @param {{name: string}} props */
function Emblem({ name }) {
  return html`
    <svg viewBox="-0.1 -0.1 6.2 4.2" aria-hidden="true">
      ${EMBLEMS[name].map(
        ([color, x, y, width, height]) => html`
        <rect x=${x + 0.04} y=${y + 0.04} width=${width - 0.08} height=${height - 0.08} rx="0.12"
          fill=${`var(--${color})`} />`,
      )}
    </svg>`;
}
