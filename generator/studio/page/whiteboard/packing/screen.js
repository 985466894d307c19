/** The packing game, step by step: roll, pick a figure, pack, work out the points, and see the best packing. */

import { html, useState } from "../../vendor/htm-preact.mjs";
import { DicePicker, rolled } from "../dice.js";
import { Frame, GameLinks, Scores, Tool, UndoTool, signed } from "../frame.js";
import { useGame, useRoom } from "../room.js";
import { HandTools, useHand } from "./hand.js";
import { Packer, RodByRod, layersOf } from "./packer.js";
import { Figures, Keypad, Results, Roll } from "./parts.js";
import { withRods } from "./places.js";
import { PackingSetup } from "./setup.js";
import { askStanding, lengthsOf, newTurn, position } from "./turns.js";

/** @import { Say, View } from "../../types.js" */
/** @import { Play } from "../room.js" */
/** @import { Message, Packed, PackingGame, PackingTurn, Scored } from "../types.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Packing } from "./packer.js" */

/**
 * @typedef {object} Table What a step is given.
 * @property {Play<PackingGame>} play
 * @property {PackingGame} game
 * @property {PackingTurn} turn
 * @property {string} name of the team in turn
 * @property {(more: Partial<PackingTurn>) => void} go changes the turn
 * @property {Packing} packing
 * @property {Hand} hand
 * @property {Say} say
 * @property {() => void} onNew
 *
 * @typedef {object} Step
 * @property {Message} message
 * @property {View} stage
 * @property {View} [tools]
 * @property {[icon: string, label: string, onClick: (() => void) | null]} [main] the tool that leads on
 */

export function PackingScreen() {
  const play = /** @type {Play<PackingGame>} */ (useGame("packing"));
  const [settingUp, setSettingUp] = useState(false);
  if (play.game && !settingUp) return html`<${Playing} play=${play} onNew=${() => setSettingUp(true)} />`;
  /** @param {PackingGame} game */
  const start = (game) => {
    play.change(game);
    setSettingUp(false);
  };
  return html`
    <${PackingSetup} unfinished=${Boolean(play.game && !play.game.standing.ending)} onStart=${start}
      onBack=${play.game ? () => setSettingUp(false) : null} />`;
}

/** @param {{play: Play<PackingGame>, onNew: () => void}} props */
function Playing({ play, onNew }) {
  const { say } = useRoom();
  const { game } = play;
  const { rules, teams, turn } = game;
  /** @type {Table["go"]} */
  const go = (more) => play.change({ ...game, turn: { ...turn, ...more } });
  const figure = teams[turn.team].figures[turn.figure];
  const packing = { figure, lengths: lengthsOf(game), looks: rules.rods, laid: turn.laid, layers: turn.layers };
  const hand = useHand(packing, (laid) => go({ laid }));
  const { message, stage, tools, main } = STEPS[turn.step]({ play, game, turn, name: teams[turn.team].name, go, packing, hand, say, onNew });

  const scores = html`
    <${Scores} teams=${teams} standing=${game.standing} playing=${turn.step === "over" ? -1 : turn.team}
      note=${say("whiteboard.packing.round-of", { round: turn.round, rounds: rules.rounds })} />`;
  const allTools = html`
    <${UndoTool} undo=${play.undo} />
    <div class="wb-more" key=${turn.step}>${tools}</div>
    ${main && html`<${Tool} id="next" main icon=${main[0]} onClick=${main[2]}>${main[1]}<//>`}`;
  return html`
    <${Frame} title=${say("whiteboard.packing.title")} step=${turn.step} scores=${scores} message=${message}
      links=${html`<${GameLinks} game="packing" onNew=${onNew} />`} tools=${allTools}>
      ${stage}
    <//>`;
}

/** @type {Record<PackingTurn["step"], (table: Table) => Step>} */
const STEPS = {
  roll: ({ game, name, go, say }) => ({
    message: { text: say("whiteboard.roll-now", { name }) },
    stage: html`<${Figures} game=${game} />`,
    tools: html`<${Tool} id="enter" icon="edit" onClick=${() => go({ step: "enter" })}>${say("whiteboard.real-dice")}<//>`,
    main: ["shuffle", say("whiteboard.roll"), () => go({ step: "pick", faces: rolled(game.rules.dice) })],
  }),

  enter: ({ play, game, turn, go, say }) => ({
    message: { text: say("whiteboard.enter-dice") },
    stage: html`
      <${DicePicker} dice=${game.rules.dice} faces=${turn.faces}
        onChange=${(/** @type {number[]} */ faces) => play.amend({ ...game, turn: { ...turn, faces } })} />`,
    main: ["check", say("common.done"), turn.faces.includes(null) ? null : () => go({ step: "pick" })],
  }),

  pick({ play, game, turn, name, go, packing, say }) {
    const { computer } = game.teams[turn.team];
    /** @param {number} figure */
    const pick = (figure) => go(figure === turn.figure ? { step: "pack" } : { step: "pack", figure, laid: [], layers: 1 });
    const watch = async () => {
      /** @type {Packed | null} */
      const choice = await play.ask("packing-computer", position(game));
      if (!choice) return;
      go({ step: "watch", figure: choice.figure, laid: withRods([], choice.laid, packing.lengths), layers: layersOf(choice.laid) });
    };
    return {
      message: { text: computer ? say("whiteboard.packing.guess") : say("whiteboard.packing.pick", { name }) },
      stage: html`<${Figures} game=${game} onPick=${computer ? undefined : pick} />`,
      tools: html`<${Roll} game=${game} />`,
      main: computer ? ["right", say("whiteboard.next"), watch] : undefined,
    };
  },

  pack(table) {
    const { play, game, turn, go, packing, hand, say } = table;
    /** @param {boolean} showsRod */
    const advise = async (showsRod) => {
      const advice = await play.ask("packing-hint", position(game));
      if (!advice) return;
      const { outlook, rod } = advice;
      const words = [say(`whiteboard.packing.outlook.${outlook}`)];
      if (showsRod && rod) words.push(outlook === "blocked" ? say("whiteboard.packing.hint-out") : say("whiteboard.packing.hint-in"));
      if (showsRod && rod?.layer > turn.layers) go({ layers: rod.layer });
      const good = ["all-in", "fits"].includes(outlook);
      hand.setRemark({ text: words.join(" "), tone: good ? "good" : "remark", hint: showsRod ? rod : null });
    };
    const twoLayers = turn.layers > 1;
    const toggleLayer = () => go({ layers: twoLayers ? 1 : 2, laid: turn.laid.filter((rod) => rod.layer === 1) });
    return {
      message: hand.remark ?? { text: say("whiteboard.packing.pack") },
      stage: html`<${Packer} ...${packing} hand=${hand} />`,
      tools: html`
        <${HandTools} hand=${hand} />
        ${game.rules.layers > 1 && html`
          <${Tool} id="layer" icon="layers" aria-pressed=${twoLayers} onClick=${toggleLayer}>
            ${say("whiteboard.packing.second-layer")}<//>`}
        <${Tool} id="swap" icon="squares" onClick=${() => go({ step: "pick" })}>${say("whiteboard.packing.swap")}<//>
        <${Tool} id="fit" icon="question" onClick=${() => advise(false)}>${say("whiteboard.packing.will-fit")}<//>
        <${Tool} id="hint" icon="bulb" onClick=${() => advise(true)}>${say("whiteboard.hint")}<//>`,
      main: ["check", say("whiteboard.ready"), () => finish(table)],
    };
  },

  watch: (table) => ({
    message: { text: table.say("whiteboard.packing.watch") },
    stage: html`<${RodByRod} ...${table.packing} placements=${table.turn.laid} />`,
    main: ["right", table.say("whiteboard.next"), () => finish(table)],
  }),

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
    const points = say("whiteboard.packing.gets", { name, n: verdict.points, points: signed(verdict.points) });
    /** @type {Message} */
    let message = { text: points };
    if (/\d/.test(turn.claim)) {
      const right = Number(turn.claim) === verdict.points;
      const word = right ? say("whiteboard.packing.right") : say("whiteboard.packing.wrong", { claim: signed(turn.claim) });
      message = { text: `${word} ${points}`, tone: right ? "good" : "bad" };
    }
    return { message, stage: withPanel(html`<${Packer} ...${packing} finished dotted />`, working(verdict)), ...afterwards(table) };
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

  over: ({ game, say, onNew }) => ({
    message: { text: game.standing.ending, tone: "good" },
    stage: html`<${Results} game=${game} />`,
    main: ["play", say("whiteboard.new-game"), onNew],
  }),
};

/**
 * Asks the referee, whose verdict stays hidden while the class works the points out.
 * @param {Table} table
 */
async function finish({ play, game, turn, go, hand }) {
  const verdict = await play.ask("packing-verdict", position(game));
  if (verdict?.holdsBack) hand.refuse("held-back");
  if (!verdict || verdict.holdsBack) return;
  // A layer that has no rods is not counted, and so is not shown.
  const layers = new Set(turn.laid.map((rod) => rod.layer)).size || 1;
  const laid = turn.laid.map((rod) => ({ ...rod, layer: Math.min(rod.layer, layers) }));
  go({ step: "count", verdict, laid, layers, claim: "" });
}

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
    ? say("whiteboard.packing.better", { letter: letterOf(table, better), n: better.points, points: signed(better.points) })
    : say("whiteboard.packing.none-better");
  const rods = html`<${RodByRod} key=${turn.step} ...${packing} figure=${figure} placements=${packed.laid} />`;
  const panel = html`${working(packed)}${turn.step === "best" && html`<p id="elsewhere" class="wb-aside">${elsewhere}</p>`}`;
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
    main: ["right", say("whiteboard.next"), () => play.change({ ...game, turn: newTurn(game.rules, game.standing) })],
  };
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
