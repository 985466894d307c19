/** Dice on the screen, and a way to enter what real ones gave. */

import { html } from "../vendor/htm-preact.mjs";
import { Drawing } from "./frame.js";
import { useRoom } from "./room.js";

/** @import { Die } from "./types.js" */

/** @param {Die[]} dice */
export function rolled(dice) {
  return dice.map(({ faces }) => faces[Math.floor(Math.random() * faces.length)]);
}

/**
 * One that has not been rolled is pale.
 * @param {{die: Die, face?: number | null}} props
 */
export function DieFace({ die, face }) {
  if (face == null) return html`<${Drawing} class="wb-die unrolled" svg=${die.pictures[die.faces[0]]} />`;
  return html`
    <${Drawing} class="wb-die rolled" svg=${die.pictures[face]} alt=${`${die.name ?? ""} ${face}`.trim()} />`;
}

/** @param {{dice: Die[], faces: (number | null)[], onChange: (faces: (number | null)[]) => void}} props */
export function DicePicker({ dice, faces, onChange }) {
  const { say } = useRoom();
  const choices = dice.map((die) => [...new Set(die.faces)].sort((one, other) => one - other));
  const most = Math.max(...choices.map((each) => each.length));
  return html`
    <div class="wb-picker" data-repeats style=${`--dice: ${dice.length}; --faces: ${most}`}>
      ${dice.map(
        (die, place) => html`
        <div role="group" aria-label=${die.name ?? say("whiteboard.die", { number: place + 1 })}>
          ${choices[place].map(
            (face) => html`
            <button type="button" aria-pressed=${faces[place] === face} data-face=${face}
              onClick=${() => onChange(faces.with(place, face))}>
              <${Drawing} svg=${die.pictures[face]} alt=${String(face)} />
            </button>`,
          )}
        </div>`,
      )}
    </div>`;
}
