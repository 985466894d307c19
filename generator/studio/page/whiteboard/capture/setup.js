/** Who plays grid capture, on which sheet, and how they win. */

import { html } from "../../vendor/htm-preact.mjs";
import { Frame, Waiting } from "../frame.js";
import { useAnswer, useKept, useRoom } from "../room.js";
import { StartTools, TeamName, chosenTeams, hasNames } from "../setup.js";
import { begun } from "./turns.js";

/** @import { TeamChoices } from "../setup.js" */
/** @import { CaptureGame, CaptureSheet } from "../types.js" */

/** @param {{unfinished: boolean, onBack: (() => void) | null, onStart: (game: CaptureGame) => void}} props */
export function CaptureSetup({ unfinished, onBack, onStart }) {
  const { say, ask } = useRoom();
  /** @type {{sheets: CaptureSheet[], colors: string[]} | null} */
  const equipment = useAnswer("capture-equipment");
  /** @typedef {TeamChoices & {sheet?: number, mode?: string}} Choices */
  const [choices, setChoices] = useKept("capture-teams", /** @type {Choices} */ ({}), hasNames);
  const title = say("whiteboard.capture.title");
  if (!equipment) return html`<${Frame} title=${title}><${Waiting} /><//>`;

  const { sheets, colors } = equipment;
  const choose = (/** @type {Choices} */ more) => setChoices({ ...choices, ...more });
  const teams = chosenTeams(2, choices, say);
  const sheet = sheets[choices.sheet ?? 0] ?? sheets[0];
  const way = sheet.modes.find(({ mode }) => mode === (choices.mode ?? sheet.setup.mode)) ?? sheet.modes[0];
  const start = async () => {
    const game = await begun(ask, {
      sheet: { ...sheet, setup: { ...sheet.setup, mode: way.mode } },
      colors,
      teams,
      starter: 0,
    });
    if (game) onStart(game);
  };

  const tools = html`
    <label class="wb-keys">${say("whiteboard.capture.half")}
      <select id="sheet" value=${sheets.indexOf(sheet)}
        onChange=${(/** @type {any} */ event) => choose({ sheet: Number(event.target.value) })}>
        ${sheets.map(({ title }, place) => html`<option value=${place}>${title}</option>`)}
      </select>
    </label>
    <${StartTools} teams=${teams} choose=${choose} unfinished=${unfinished} onBack=${onBack} onStart=${start} />`;
  return html`
    <${Frame} title=${title} step="setup" message=${{ text: say("whiteboard.who-plays") }} tools=${tools}>
      <div class="wb-ways">
        <div class="wb-teams">
          ${teams.map(
            (team, place) => html`
            <section class="wb-card" style=${`--team: ${colors[place]}`}>
              <${TeamName} team=${team} place=${place} choices=${choices} choose=${choose} />
            </section>`,
          )}
        </div>
        <p class="wb-card" aria-live="polite"><b>${way.name}</b>${way.rule}</p>
        <div class="wb-modes" role="group" aria-label=${say("whiteboard.capture.mode")} data-repeats>
          ${sheet.modes.map(
            ({ mode, name }) => html`
            <button type="button" class="button" data-mode=${mode} aria-pressed=${mode === way.mode}
              onClick=${() => choose({ mode })}>${name}</button>`,
          )}
        </div>
      </div>
    <//>`;
}
