/** The packing game, step by step: roll, pick a figure, pack, work out the points, and see the best packing. */

import { html } from "../../vendor/htm-preact.mjs";
import { DicePicker, rolled } from "../dice.js";
import { Frame, GameLinks, Scores, Tool, UndoTool } from "../frame.js";
import { useRoom } from "../room.js";
import { GameScreen } from "../setup.js";
import { HandTools, useHand } from "./hand.js";
import { Packer, RodByRod, layersOf } from "./packer.js";
import { Figures, Roll } from "./parts.js";
import { withRods } from "./places.js";
import { SCORING_STEPS } from "./scoring.js";
import { PackingSetup } from "./setup.js";
import { lengthsOf, position } from "./turns.js";

/** @import { Say, View } from "../../types.js" */
/** @import { Play } from "../room.js" */
/** @import { Message, Packed, PackingGame, PackingTurn } from "../types.js" */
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
  return html`<${GameScreen} name="packing" Setup=${PackingSetup} Playing=${Playing} />`;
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
  const { message, stage, tools, main } = STEPS[turn.step]({
    play,
    game,
    turn,
    name: teams[turn.team].name,
    go,
    packing,
    hand,
    say,
    onNew,
  });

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
    tools: html`
      <${Tool} id="enter" icon="edit" onClick=${() => go({ step: "enter" })}>${say("whiteboard.real-dice")}<//>`,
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
    const pick = (figure) =>
      go(figure === turn.figure ? { step: "pack" } : { step: "pack", figure, laid: [], layers: 1 });
    const watch = async () => {
      /** @type {Packed | null} */
      const choice = await play.ask("packing-computer", position(game));
      if (!choice) return;
      go({
        step: "watch",
        figure: choice.figure,
        laid: withRods([], choice.laid, packing.lengths),
        layers: layersOf(choice.laid),
      });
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
      if (showsRod && rod)
        words.push(outlook === "blocked" ? say("whiteboard.packing.hint-out") : say("whiteboard.packing.hint-in"));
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
        ${
          game.rules.layers > 1 &&
          html`
          <${Tool} id="layer" icon="layers" aria-pressed=${twoLayers} onClick=${toggleLayer}>
            ${say("whiteboard.packing.second-layer")}<//>`
        }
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

  ...SCORING_STEPS,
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
