/** What the two games' first screens share: the teams, and the way into a game. */

import { useApp } from "../context.js";
import { Icon } from "../icons.js";
import { html, useState } from "../vendor/htm-preact.mjs";
import { Tool } from "./frame.js";
import { useGame, useRoom } from "./room.js";

/** @import { Say } from "../types.js" */
/** @import { Standing, Team } from "./types.js" */

const LONGEST_NAME = 16;

/**
 * @typedef {object} TeamChoices
 * @property {Record<number, string>} [names] as typed
 * @property {boolean} [computer] It plays the last team.
 */

/**
 * The game that is kept for this lesson, or the screen that starts one.
 * @param {{name: string, Setup: Function, Playing: Function}} props
 */
export function GameScreen({ name, Setup, Playing }) {
  /** @type {import("./room.js").Play<{standing: Standing} | null>} */
  const play = useGame(name);
  const [settingUp, setSettingUp] = useState(false);
  if (play.game && !settingUp) return html`<${Playing} play=${play} onNew=${() => setSettingUp(true)} />`;
  /** @param {{standing: Standing}} game */
  const start = (game) => {
    play.change(game);
    setSettingUp(false);
  };
  return html`
    <${Setup} unfinished=${Boolean(play.game && !play.game.standing.ending)} onStart=${start}
      onBack=${play.game ? () => setSettingUp(false) : null} />`;
}

/** @param {TeamChoices} choices */
export function hasNames({ names = {} }) {
  return Object.values(names).some(Boolean);
}

/**
 * @param {number} count
 * @param {TeamChoices} choices
 * @param {Say} say
 * @returns {Team[]}
 */
export function chosenTeams(count, { names = {}, computer = false }, say) {
  return Array.from({ length: count }, (_, place) => {
    if (computer && place > 0 && place === count - 1) {
      return { name: say("whiteboard.computer"), computer: true, named: false };
    }
    const typed = names[place]?.trim();
    return { name: typed || say("whiteboard.team", { number: place + 1 }), computer: false, named: Boolean(typed) };
  });
}

/** @param {{team: Team, place: number, choices: TeamChoices, choose: (more: TeamChoices) => void}} props */
export function TeamName({ team, place, choices, choose }) {
  const { say } = useRoom();
  if (team.computer) return html`<p class="wb-name"><${Icon} name="computer" />${team.name}</p>`;
  const usual = say("whiteboard.team", { number: place + 1 });
  return html`
    <input class="wb-name" aria-label=${usual} placeholder=${usual} maxlength=${LONGEST_NAME} autocomplete="off"
      value=${choices.names?.[place] ?? ""}
      onInput=${(/** @type {any} */ event) => choose({ names: { ...choices.names, [place]: event.target.value } })} />`;
}

/**
 * `onBack` leads to the game that there already is, and `unfinished` says that starting would end it.
 * @param {{teams: Team[], choose: (more: TeamChoices) => void, unfinished: boolean, onBack: (() => void) | null,
 *   onStart: () => void}} props
 */
export function StartTools({ teams, choose, unfinished, onBack, onStart }) {
  const app = useApp();
  const { say } = useRoom();
  const computer = teams.some((team) => team.computer);
  const start = async () => {
    const question = { text: say("whiteboard.replace"), yes: say("common.cancel"), no: say("whiteboard.new-game") };
    if (!unfinished || (await app.ask(question)) === false) onStart();
  };
  return html`
    <${Tool} id="computer" icon="computer" aria-pressed=${computer} disabled=${teams.length < 2}
      onClick=${() => choose({ computer: !computer })}>${say("whiteboard.computer-plays")}<//>
    ${onBack && html`<${Tool} id="resume" icon="undo" onClick=${onBack}>${say("whiteboard.resume")}<//>`}
    <${Tool} id="start" icon="play" main onClick=${start}>${say("whiteboard.start")}<//>`;
}
