/** A game's rules, a step at a time. */

import { Icon } from "../icons.js";
import { html, useState } from "../vendor/htm-preact.mjs";
import { whiteboardAddress } from "./address.js";
import { Drawing, Frame, Tool, Waiting } from "./frame.js";
import { useAnswer, useGame, useShortcuts, useRoom } from "./room.js";

/** @param {{game: string}} props */
export function RulesScreen({ game }) {
  const { say, lesson } = useRoom();
  const played = /** @type {import("./types.js").CaptureGame | null} */ (useGame("capture").game);
  const [mode, setMode] = useState(played?.sheet.setup.mode ?? "");
  const [wanted, setWanted] = useState(0);
  const rules = useAnswer("rules", { game, mode });
  const steps = rules?.steps ?? [];
  const place = Math.min(wanted, steps.length - 1);
  const step = steps[place];
  const previous = place > 0 ? () => setWanted(place - 1) : null;
  const next = place < steps.length - 1 ? () => setWanted(place + 1) : null;
  useShortcuts({ ArrowLeft: previous, PageUp: previous, ArrowRight: next, PageDown: next });

  const modes =
    rules?.modes.length > 1 &&
    html`
    <select id="mode" aria-label=${say("whiteboard.capture.mode")} value=${rules.mode}
      onChange=${(/** @type {any} */ event) => setMode(event.target.value)}>
      ${rules.modes.map((/** @type {any} */ each) => html`<option value=${each.mode}>${each.name}</option>`)}
    </select>`;
  const tools =
    step &&
    html`
    <a class="button wb-tool" id="play" href=${whiteboardAddress(game, lesson)}>
      <${Icon} name="play" /><span>${say("whiteboard.play")}</span>
    </a>
    <p class="wb-count">${place + 1} / ${steps.length}</p>
    <${Tool} id="previous" icon="left" data-repeats onClick=${previous}>${say("whiteboard.previous")}<//>
    <${Tool} id="next" icon="right" main onClick=${next}>${say("whiteboard.next")}<//>`;
  return html`
    <${Frame} title=${`${say(`whiteboard.${game}.title`)}: ${say("whiteboard.rules")}`} links=${modes}
      step=${step && "rule"} tools=${tools}>
      ${!step && html`<${Waiting} />`}
      ${
        step &&
        html`
        <div class="wb-rule" aria-live="polite">
          ${step.picture && html`<div class="wb-card"><${Drawing} svg=${step.picture} /></div>`}
          <div class="wb-rule-words">
            ${step.section && html`<p class="wb-section">${step.section}</p>`}
            ${step.lead && html`<p class="wb-aside">${step.lead}</p>`}
            <h2>${step.number && html`<b class="wb-badge">${step.number}</b>`}${step.title}</h2>
            <p>${step.text}</p>
            ${step.result && html`<p class="wb-working">${step.result}</p>`}
            ${step.note && html`<p class="wb-aside">${step.note}</p>`}
          </div>
        </div>`
      }
    <//>`;
}
