/** How often each sum has been rolled. */

import { html } from "../../vendor/htm-preact.mjs";
import { useRoom } from "../room.js";

/** @import { CaptureGame } from "../types.js" */

const LEAST_SCALE = 6; // rolls

/**
 * When the game is over, each bar also gets a mark where chance would have it.
 * @param {{game: CaptureGame}} props
 */
export function Tally({ game: { standing, colors } }) {
  const { say } = useRoom();
  const { tally, ending } = standing;
  const most = Math.max(LEAST_SCALE, ...tally.flatMap(({ times, expected }) => [times[0] + times[1], expected]));
  return html`
    <section class="wb-tally" style=${`--sums: ${tally.length}; --most: ${most}`}>
      <h2>${say("whiteboard.capture.tally")}</h2>
      <ol>
        ${tally.map(
          ({ sum, times, expected }) => html`
          <li>
            <b>${sum}</b>
            <span role="img" aria-label=${say("whiteboard.capture.times", { n: times[0] + times[1] })}>
              ${times.map((count, team) => Array.from({ length: count }, () => html`
                <i style=${`background: ${colors[team]}`} />`))}
              ${ending && html`<u style=${`--expected: ${expected}`} />`}
            </span>
          </li>`,
        )}
      </ol>
      ${ending && html`<p class="wb-legend"><u />${say("whiteboard.capture.expected")}</p>`}
    </section>`;
}
