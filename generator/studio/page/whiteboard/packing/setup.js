/** Who plays the packing game, and on which boards. */

import { html } from "../../vendor/htm-preact.mjs";
import { Drawing, Frame, Waiting, teamColor } from "../frame.js";
import { useAnswer, useKept, useRoom } from "../room.js";
import { StartTools, TeamName, chosenTeams, hasNames } from "../setup.js";
import { askStanding, newTurn } from "./turns.js";

/** @import { TeamChoices } from "../setup.js" */
/** @import { Figure, PackingGame, PackingRules } from "../types.js" */

const TEAM_COUNTS = [1, 2, 3, 4];
const USUAL_TEAMS = 2;

/** @param {{unfinished: boolean, onBack: (() => void) | null, onStart: (game: PackingGame) => void}} props */
export function PackingSetup({ unfinished, onBack, onStart }) {
  const { say, ask } = useRoom();
  /** @type {{rules: PackingRules, boards: {title: string, figures: Figure[]}[]} | null} */
  const equipment = useAnswer("packing-equipment");
  /** @typedef {TeamChoices & {count?: number, boards?: Record<number, number>}} Choices */
  const [choices, setChoices] = useKept("packing-teams", /** @type {Choices} */ ({}), hasNames);
  const title = say("whiteboard.packing.title");
  if (!equipment) return html`<${Frame} title=${title}><${Waiting} /><//>`;

  const { rules, boards } = equipment;
  const choose = (/** @type {Choices} */ more) => setChoices({ ...choices, ...more });
  const boardOf = (/** @type {number} */ place) => (choices.boards?.[place] ?? place) % boards.length;
  /** @type {(place: number, board: number) => void} */
  const giveBoard = (place, board) => choose({ boards: { ...choices.boards, [place]: board } });
  const teams = chosenTeams(choices.count ?? USUAL_TEAMS, choices, say).map((team, place) => {
    return { ...team, figures: boards[boardOf(place)].figures };
  });
  const start = async () => {
    const standing = await askStanding(ask, { rules, teams, scores: [] });
    if (standing) onStart({ format: 1, rules, teams, scores: [], standing, turn: newTurn(rules, standing) });
  };

  const tools = html`
    <div class="wb-keys" role="group" aria-labelledby="team-count" data-repeats>
      <span id="team-count">${say("whiteboard.teams")}</span>
      ${TEAM_COUNTS.map(
        (count) => html`
        <button type="button" class="button" id=${`teams-${count}`} aria-pressed=${count === teams.length}
          onClick=${() => choose({ count })}>${count}</button>`,
      )}
    </div>
    <${StartTools} teams=${teams} choose=${choose} unfinished=${unfinished} onBack=${onBack} onStart=${start} />`;
  return html`
    <${Frame} title=${title} step="setup" message=${{ text: say("whiteboard.who-plays") }} tools=${tools}>
      <div class="wb-teams">
        ${teams.map(
          (team, place) => html`
          <section class="wb-card" style=${`--team: ${teamColor(place)}`}>
            <${TeamName} team=${team} place=${place} choices=${choices} choose=${choose} />
            <div class="wb-thumbs" style=${`--across: ${Math.ceil(Math.sqrt(team.figures.length))}`}>
              ${team.figures.map((figure) => html`<${Drawing} svg=${figure.picture} />`)}
            </div>
            <select aria-label=${say("whiteboard.packing.board-of", { name: team.name })} value=${boardOf(place)}
              onChange=${(/** @type {any} */ event) => giveBoard(place, Number(event.target.value))}>
              ${boards.map((board, number) => html`<option value=${number}>${board.title}</option>`)}
            </select>
          </section>`,
        )}
      </div>
    <//>`;
}
