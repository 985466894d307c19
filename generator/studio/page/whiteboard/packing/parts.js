/** The parts of the packing game's screens that only show something, or take one choice. */

import { Icon } from "../../icons.js";
import { html } from "../../vendor/htm-preact.mjs";
import { DieFace } from "../dice.js";
import { Drawing, signed, teamColor } from "../frame.js";
import { useShortcuts, useRoom, useSize } from "../room.js";
import { rodLook } from "./packer.js";
import { gridOf } from "./places.js";
import { scoreIn } from "./turns.js";

/** @import { PackingGame } from "../types.js" */

// What a figure's card takes besides the figure, in cells.
const CARD_SIDES = 1.2;
const CARD_ENDS = 2.2;
const DIGITS = [..."1234567890"];
const MOST_DIGITS = 3;

/**
 * Each die beside the rod that it counts.
 * @param {{game: PackingGame}} props
 */
export function Roll({ game: { rules, turn } }) {
  return html`
    <ul class="wb-roll">
      ${rules.dice.map(
        (die, place) => html`
        <li key=${`${place} ${turn.faces[place]}`} style=${`--place: ${place}`}>
          <${DieFace} die=${die} face=${turn.faces[place]} />
          <i class="wb-rod" style=${rodLook(rules.rods, die.length ?? 1)} />
        </li>`,
      )}
    </ul>`;
}

/**
 * The figures of the team in turn, all to one scale. A used one has its points written on it.
 * @param {{game: PackingGame, onPick?: (figure: number) => void}} props
 */
export function Figures({ game, onPick }) {
  const { say } = useRoom();
  const [element, { width, height }] = useSize();
  const { figures } = game.teams[game.turn.team];
  const grids = figures.map((figure) => gridOf(figure.shape));
  const cellWith = (/** @type {number} */ across) => {
    const rows = Array.from({ length: Math.ceil(grids.length / across) }, (_, row) =>
      grids.slice(row * across, (row + 1) * across),
    );
    const widest = Math.max(...rows.map((row) => row.reduce((sum, grid) => sum + grid.columns + CARD_SIDES, 0)));
    const tall = rows.reduce((sum, row) => sum + Math.max(...row.map((grid) => grid.rows)) + CARD_ENDS, 0);
    return Math.min(width / widest, height / tall);
  };
  const across = grids
    .map((_, place) => place + 1)
    .reduce((best, each) => (cellWith(each) > cellWith(best) ? each : best));

  const cards = figures.map((figure, place) => {
    const score = scoreIn(game, place);
    const label = [
      figure.letter,
      figure.title,
      score && say("whiteboard.packing.used", { points: signed(score.points) }),
    ];
    return html`
      <button type="button" class=${score ? "wb-figure used" : "wb-figure"} data-shape=${figure.shape}
        aria-label=${label.filter(Boolean).join(", ")} aria-disabled=${Boolean(score) || !onPick}
        style=${`flex-grow: ${grids[place].columns}`} onClick=${() => score || onPick?.(place)}>
        <${Drawing} svg=${figure.picture} style=${`width: ${grids[place].columns + 2 * figure.margin}em`} />
        <span class="clipped"><b>${figure.letter}</b> ${figure.title}</span>
        ${score && html`<strong>${signed(score.points)}</strong>`}
      </button>`;
  });
  const starts = cards.map((_, place) => place).filter((place) => place % across === 0);
  return html`
    <div ref=${element} class="wb-figures" style=${`font-size: ${cellWith(across)}px`}>
      ${starts.map((start) => html`<div>${cards.slice(start, start + across)}</div>`)}
    </div>`;
}

/**
 * For the points that the class has worked out.
 * @param {{claim: string, onChange: (claim: string) => void}} props
 */
export function Keypad({ claim, onChange }) {
  const { say } = useRoom();
  const type = (/** @type {string} */ digit) => () =>
    claim.replace("-", "").length < MOST_DIGITS && onChange(claim + digit);
  const minus = () => onChange(claim.startsWith("-") ? claim.slice(1) : `-${claim}`);
  const rubOut = () => onChange(claim.slice(0, -1));
  useShortcuts({
    ...Object.fromEntries(DIGITS.map((digit) => [digit, type(digit)])),
    "-": minus,
    Backspace: rubOut,
  });
  return html`
    <div class="wb-keys" data-repeats>
      <button type="button" class="button" data-key="-" aria-label=${say("whiteboard.packing.minus")}
        onClick=${minus}>−</button>
      ${DIGITS.map(
        (digit) => html`
        <button type="button" class="button" data-key=${digit} onClick=${type(digit)}>${digit}</button>`,
      )}
      <button type="button" class="button" aria-label=${say("whiteboard.packing.rub-out")} onClick=${rubOut}>
        <${Icon} name="rub-out" />
      </button>
    </div>`;
}

/**
 * Every team's points, round by round.
 * @param {{game: PackingGame}} props
 */
export function Results({ game: { rules, teams, scores, standing } }) {
  const { say } = useRoom();
  return html`
    <div class="wb-centred">
      <table class="wb-results wb-card" style=${`--rounds: ${rules.rounds}`}>
        <thead>
          <tr>
            <th scope="col">${say("whiteboard.packing.round")}</th>
            ${Array.from({ length: rules.rounds }, (_, before) => html`<th scope="col">${before + 1}</th>`)}
            <th scope="col">${say("whiteboard.packing.total")}</th>
          </tr>
        </thead>
        <tbody>
          ${teams.map(
            (team, place) => html`
            <tr class=${standing.winners.includes(place) ? "won" : ""} style=${`--team: ${teamColor(place)}`}>
              <th scope="row">${team.name}${standing.winners.includes(place) && html`<${Icon} name="star" />`}</th>
              ${scores.filter((score) => score.team === place).map((score) => html`<td>${signed(score.points)}</td>`)}
              <td><b>${signed(standing.totals[place])}</b></td>
            </tr>`,
          )}
        </tbody>
      </table>
    </div>`;
}
