/** Pictures of pages, on a card or in a row of a list. */

import { useApp } from "../context.js";
import { html } from "../vendor/htm-preact.mjs";

const TINTS = 8;

/**
 * The first pages of a ready config or a kind, fanned out.
 * @param {{subject: string, most?: number}} props
 */
export function Pile({ subject, most }) {
  const pictures = useApp().pictures.of(subject).slice(0, most);
  return html`
    <span class=${`pile of-${pictures.length}`}>
      ${pictures.map((address) => html`<img src=${address} alt="" decoding="async" />`)}
    </span>`;
}

/**
 * The style of a card. Cards take the figures' colours in turn.
 * @param {number} place
 */
export function tint(place) {
  return `--tint: var(--figure-${(place % TINTS) + 1})`;
}
