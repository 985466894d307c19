/** The steps after a packing is ready: working the points out, seeing them, and seeing what would have been best. */

import { html } from "../../vendor/htm-preact.mjs";
import { Tool, signed } from "../frame.js";
import { Packer, RodByRod } from "./packer.js";
import { Keypad, Results } from "./parts.js";
import { askStanding, newTurn } from "./turns.js";

/** @import { Say, View } from "../../types.js" */
/** @import { Message, Packed, PackingTurn, Scored } from "../types.js" */
/** @import { Step, Table } from "./screen.js" */

/** @type {Record<"count" | "score" | "best" | "better" | "over", (table: Table) => Step>} */
export const SCORING_STEPS = {
  count({ play, game, turn, packing, say }) {
    const reveal = async () => {
      const scores = [...game.scores, { team: turn.team, figure: turn.figure, points: verdictOf(turn).points }];
      const standing = await askStanding(play.ask, { ...game, scores });
      if (standing) play.change({ ...game, scores, standing, turn: { ...turn, step: "score" } });
    };
    const panel = html`
      <output class="wb-claim" aria-label=${say("whiteboard.packing.claim")}>${signed(turn.claim) || "?"}</output>
      <p class="wb-aside">${game.rules.inBrief}</p>`;
    return {
      message: { text: say("whiteboard.packing.count") },
      stage: withPanel(html`<${Packer} ...${packing} finished />`, panel),
      tools: html`
        <${Keypad} claim=${turn.claim}
          onChange=${(/** @type {string} */ claim) => play.amend({ ...game, turn: { ...turn, claim } })} />`,
      main: ["key", say("whiteboard.packing.reveal"), reveal],
    };
  },

  score(table) {
    const { turn, name, packing, say } = table;
    const verdict = verdictOf(turn);
    const points = gets(say, name, verdict.points);
    /** @type {Message} */
    let message = { text: points };
    if (/\d/.test(turn.claim)) {
      const right = Number(turn.claim) === verdict.points;
      const word = right
        ? say("whiteboard.packing.right")
        : say("whiteboard.packing.wrong", { claim: signed(turn.claim) });
      message = { text: `${word} ${points}`, tone: right ? "good" : "bad" };
    }
    return {
      message,
      stage: withPanel(html`<${Packer} ...${packing} finished dotted=${verdict.emptyCounts} />`, working(verdict)),
      ...afterwards(table),
    };
  },

  best(table) {
    const { turn, say } = table;
    const { best, points } = verdictOf(turn);
    const text = best.points === points ? say("whiteboard.packing.was-best") : say("whiteboard.packing.best-here");
    return replay(table, best, text);
  },

  better(table) {
    const better = /** @type {Packed} */ (verdictOf(table.turn).better);
    return replay(table, better, table.say("whiteboard.packing.best-on", { letter: letterOf(table, better) }));
  },

  over: ({ game, name, say, onNew }) => ({
    // A team that plays alone beats nobody.
    message: {
      text: game.teams.length > 1 ? game.standing.ending : gets(say, name, game.standing.totals[0]),
      tone: "good",
    },
    stage: html`<${Results} game=${game} />`,
    main: ["play", say("whiteboard.new-game"), onNew],
  }),
};

/**
 * @param {Table} table
 * @param {Packed} packed
 * @param {string} text
 * @returns {Step}
 */
function replay(table, packed, text) {
  const { game, turn, packing, say } = table;
  const { better } = verdictOf(turn);
  const figure = game.teams[turn.team].figures[packed.figure];
  const elsewhere = better
    ? say("whiteboard.packing.better", {
        letter: letterOf(table, better),
        n: Math.abs(better.points),
        points: signed(better.points),
      })
    : say("whiteboard.packing.none-better");
  const rods = html`
    <${RodByRod} key=${turn.step} ...${packing} figure=${figure} placements=${packed.laid}
      dotted=${packed.emptyCounts} />`;
  const panel = html`
    ${working(packed)}
    ${turn.step === "best" && html`<p id="elsewhere" class="wb-aside">${elsewhere}</p>`}`;
  return { message: { text }, stage: withPanel(rods, panel), ...afterwards(table) };
}

/**
 * The tools once the points are known.
 * @param {Table} table
 * @returns {Pick<Step, "tools" | "main">}
 */
function afterwards(table) {
  const { play, game, turn, say } = table;
  const { better } = verdictOf(turn);
  /**
   * @param {PackingTurn["step"]} step
   * @param {string} icon
   * @param {string} label
   */
  const view = (step, icon, label) => html`
    <${Tool} id=${`show-${step}`} icon=${icon} aria-pressed=${turn.step === step}
      onClick=${() => play.amend({ ...game, turn: { ...turn, step } })}>${label}<//>`;
  return {
    tools: [
      view("score", "pupils", say("whiteboard.packing.own")),
      view("best", "star", say("whiteboard.packing.best")),
      better && view("better", "squares", say("whiteboard.packing.figure", { letter: letterOf(table, better) })),
    ],
    main: [
      "right",
      say("whiteboard.next"),
      () => play.change({ ...game, turn: newTurn(game.rules, game.standing) }),
    ],
  };
}

/**
 * @param {Say} say
 * @param {string} name
 * @param {number} points
 */
function gets(say, name, points) {
  return say("whiteboard.packing.gets", { name, n: Math.abs(points), points: signed(points) });
}

/** @param {PackingTurn} turn one that has been judged */
function verdictOf(turn) {
  return /** @type {NonNullable<PackingTurn["verdict"]>} */ (turn.verdict);
}

/**
 * @param {Table} table
 * @param {Packed} packed
 */
function letterOf({ game, turn }, packed) {
  return game.teams[turn.team].figures[packed.figure].letter ?? "";
}

/** @param {Scored} scored */
function working({ reasons, working }) {
  return html`${reasons.map((reason) => html`<p>${reason}</p>`)}<p id="working" class="wb-working">${working}</p>`;
}

/**
 * @param {View} rods
 * @param {View} panel
 */
function withPanel(rods, panel) {
  return html`<div class="wb-split">${rods}<aside class="wb-card wb-panel">${panel}</aside></div>`;
}
