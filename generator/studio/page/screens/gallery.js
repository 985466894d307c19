/** The ready lessons: the two games, then the chosen grade's topics. The rest is one step away. */

import { useApp } from "../context.js";
import { html, useState } from "../vendor/htm-preact.mjs";
import { Button } from "../widgets.js";
import { Pile, tint } from "./cards.js";

const GRADES = [1, 2, 3, 4, 5, 6];
const FURTHER_SECTIONS = ["lessons", "materials"];

export function Gallery() {
  const app = useApp();
  const { say } = app;
  // The browser's history keeps it, so Back from a lesson returns to the card that was chosen.
  const [further, setFurther] = useState(Boolean(history.state?.further));
  const toggle = () => {
    history.replaceState({ further: !further }, "");
    setFurther(!further);
  };
  return html`
    <section class="stack games">
      <h2>${say("home.sections.games")}</h2>
      <${Cards} section="games" />
    </section>
    <section class="stack">
      <div class="row grades" role="group" aria-labelledby="your-grade">
        <h2 id="your-grade">${say("home.sections.grade")}</h2>
        ${GRADES.map((grade) => html`
          <button type="button" id=${`home-grade-${grade}`} aria-pressed=${grade === app.grade}
            aria-label=${say("home.grade", { n: grade })} onClick=${() => app.chooseGrade(grade)}>${grade}</button>`)}
      </div>
      ${app.grade ? html`<${Cards} section="grade" />` : html`<p class="hint">${say("home.choose-grade")}</p>`}
    </section>
    <p>
      <${Button} id="further" aria-expanded=${further} onClick=${toggle}>${say(further ? "home.less" : "home.more")}<//>
    </p>
    ${further && FURTHER_SECTIONS.map((section) => html`
      <section class="stack">
        <h2>${say(`home.sections.${section}`)}</h2>
        <${Cards} section=${section} />
      </section>`)}`;
}

/** @param {{section: string}} props */
function Cards({ section }) {
  const app = useApp();
  const suitsGrade = (/** @type {number} */ grade) => section !== "grade" || !grade || grade === app.grade;
  const entries = Object.entries(app.words.gallery).filter(
    ([, entry]) => entry.section === section && suitsGrade(entry.grade),
  );
  return html`
    <ul class="cards">
      ${entries.map(([name, { title, description }], place) => html`
        <li key=${name}>
          <a class="card" href=${`#${name}`} style=${tint(place)}>
            <${Pile} subject=${name} />
            <strong>${title}</strong>
            <span class="hint">${description}</span>
          </a>
        </li>`)}
    </ul>`;
}
