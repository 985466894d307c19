/** Line drawings on a square of 24. */

import { html } from "./vendor/htm-preact.mjs";

/** @type {Record<string, string>} */
const STROKES = {
  add: "M12 5v14M5 12h14",
  less: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  open: "M6 9l6 6 6-6",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  undo: "M8 5L3 10l5 5M3 10h12a5 5 0 0 1 0 10h-3",
  redo: "M16 5l5 5-5 5M21 10H9a5 5 0 0 0 0 10h3",
  save: "M12 4v11M7 11l5 5 5-5M4 20h16",
  folder: "M3 6h6l2 2h10v11H3z",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  print: "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
  pupils:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2 20a7 6 0 0 1 14 0M16 4.5a3.5 3.5 0 0 1 0 6.5M19 15q3 2 3 5",
  pages: "M8 3h12v15H8zM4 7v14h12",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",
  text: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  key: "M8 19a4 4 0 1 0 0-8 4 4 0 0 0 0 8M11 12l9-9M16 7l3 3",
  zoom: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13M15.5 15.5L21 21M8 10.5h5M10.5 8v5",
  shuffle: "M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
  results: "M4 20h16M7 20v-7M12 20V5M17 20V9",
  easier: "M4 20h16M7 20V5M12 20v-8M17 20v-3",
  items: "M4 6h.01M4 12h.01M4 18h.01M9 6h11M9 12h11M9 18h11",
  harder: "M4 20h16M7 20v-3M12 20v-8M17 20V5",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  warning: "M12 4L2.5 20h19zM12 10v4M12 17h.01",
  scissors: "M6 9a3 3 0 1 0 0-6 3 3 0 0 0 0 6M6 21a3 3 0 1 0 0-6 3 3 0 0 0 0 6M8.5 8L21 19M8.5 16L21 5",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  turn: "M20 4v5h-5M20 9a8.5 8.5 0 1 0 .5 5",
  mirror: "M12 3v18M8 7v10H3zM16 7v10h5z",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 4M16 9h.01",
  squares: "M4 4h8v8h8v8H4zM4 12h8v8",
  line: "M3 17C7 3 11 5 12 12s5 8 9-5",
  wipe: "M9 19l-5-5L14 4l7 7-8 8zM9 9l7 7M9 19h11",
  whiteboard: "M3 4h18v12H3zM8 21l2-5M16 21l-2-5M7 12l3-4 3 3 4-3",
  play: "M7 4l13 8-13 8z",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  "full-screen": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  computer: "M5 8h14v12H5zM12 8V4M9 12.5v1M15 12.5v1M10 17h4M2 13v3M22 13v3",
  layers: "M12 4l9 5-9 5-9-5zM3 14.5l9 5 9-5",
  question: "M7.5 8.5a4.5 4.5 0 1 1 6.7 3.9Q12 13.5 12 16M12 20h.01",
  bulb: "M9 17q0-2-1.5-3.5a6 6 0 1 1 9 0Q15 15 15 17zM10 21h4",
  star: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z",
  "rub-out": "M8 5h13v14H8l-6-7zM11.5 9.5l5 5M16.5 9.5l-5 5",
};

/** @param {{name: string}} props */
export function Icon({ name }) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${STROKES[name]} /></svg>`;
}
