/** What every screen of the whiteboard has: the scores at the top, one thing to say, and the tools below. */

import { useApp } from "../context.js";
import { Icon } from "../icons.js";
import { EngineProgress, useScreen } from "../screens/frame.js";
import { html, useLayoutEffect, useRef } from "../vendor/htm-preact.mjs";
import { Button, Rods } from "../widgets.js";
import { whiteboardAddress } from "./address.js";
import { useShortcuts, useRoom } from "./room.js";

/** @import { View } from "../types.js" */
/** @import { Message, Standing, Team } from "./types.js" */

/**
 * `back` is where the first link leads: by default, to the whiteboard's menu.
 * @param {{title: string, back?: string, scores?: View, links?: View, message?: Message | null, tools?: View,
 *   step?: string, children?: View}} props
 */
export function Frame({ title, back, scores, links, message, tools, step, children }) {
  const { say, lesson } = useRoom();
  useScreen(title);
  const stage = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    // What had the keyboard may have gone with the last step.
    if (document.activeElement === document.body) stage.current?.focus();
  }, [step]);
  const fill = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return html`
    <header class="wb-top">
      <a class="button bare quiet" id="leave" href=${back ?? whiteboardAddress("menu", lesson)}
        aria-label=${say("whiteboard.leave")} title=${say("whiteboard.leave")}><${Icon} name="left" /></a>
      <h1 class=${scores ? "unseen" : "grow clipped"} tabindex="-1">${title}</h1>
      ${scores}
      ${links}
      ${
        document.fullscreenEnabled &&
        html`
        <${Button} icon="full-screen" label=${say("whiteboard.full-screen")} onClick=${fill} />`
      }
    </header>
    <main class="wb-main" data-step=${step}>
      <p id="message" class=${`wb-message ${message?.tone ?? ""}`} role="status">${message?.text}</p>
      <div ref=${stage} class="wb-stage" tabindex="-1">${children}</div>
      <div class="wb-tools">${tools}</div>
    </main>`;
}

/**
 * A large button, with its icon above its name. The `main` one leads on, and keeps its place from step to step.
 * @param {{icon: string, main?: boolean, disabled?: boolean, onClick: (() => void) | null, children?: View}} props
 */
export function Tool({ icon, main = false, disabled = false, onClick, children, ...rest }) {
  return html`
    <${Button} icon=${icon} look=${main ? "wb-tool primary" : "wb-tool"} disabled=${disabled || !onClick}
      onClick=${onClick} ...${rest}><span>${children}</span><//>`;
}

/** @param {{undo: (() => void) | null}} props */
export function UndoTool({ undo }) {
  const { say } = useRoom();
  useShortcuts({ undo });
  return html`<${Tool} id="undo" icon="undo" data-repeats onClick=${undo}>${say("lesson.undo")}<//>`;
}

/** @param {{game: string, onNew: () => void}} props */
export function GameLinks({ game, onNew }) {
  const { say, lesson } = useRoom();
  return html`
    <a class="button quiet" id="rules" href=${whiteboardAddress(`${game}-rules`, lesson)}>
      <${Icon} name="book" /><span class="wb-spare">${say("whiteboard.rules")}</span>
    </a>
    <${Button} id="new-game" look="quiet" icon="add" onClick=${onNew}>
      <span class="wb-spare">${say("whiteboard.new-game")}</span>
    <//>`;
}

/**
 * @param {{teams: Team[], standing: Standing, playing: number, colors?: string[], note: string}} props
 */
export function Scores({ teams, standing, playing, colors, note }) {
  return html`
    <ul class="wb-scores">
      ${teams.map(
        (team, place) => html`
        <li aria-current=${place === playing} class=${standing.winners.includes(place) && playing < 0 ? "won" : ""}
          style=${`--team: ${colors?.[place] ?? teamColor(place)}`}>
          <span class="clipped">${team.name}</span><b>${signed(standing.totals[place])}</b>
        </li>`,
      )}
    </ul>
    <p class="wb-note grow">${note}</p>`;
}

export function Waiting() {
  const { loaded } = useApp();
  return html`<div class="wb-centred"><${Rods} busy />${loaded < 1 && html`<${EngineProgress} />`}</div>`;
}

/** @param {{svg: string, alt?: string}} props */
export function Drawing({ svg, alt = "", ...rest }) {
  return html`<img src=${`data:image/svg+xml,${encodeURIComponent(svg)}`} alt=${alt} draggable=${false} ...${rest} />`;
}

/** @param {number} place */
export function teamColor(place) {
  return `var(--figure-${place + 1})`;
}

/**
 * With a real minus sign.
 * @param {number | string} number
 */
export function signed(number) {
  return String(number).replace("-", "−");
}
