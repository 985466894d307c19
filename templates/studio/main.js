import { html, render } from "./vendor/htm-preact.mjs";

render(html`<main><h1>rodprint</h1></main>`, /** @type {Element} */ (document.getElementById("studio")));
