/** Grid capture, turn by turn: roll, colour a block, and hear the referee. */

import { html } from "../../vendor/htm-preact.mjs";
import { DicePicker, DieFace, rolled } from "../dice.js";
import { Frame, GameLinks, Scores, Tool, UndoTool } from "../frame.js";
import { usePassing, useRoom } from "../room.js";
import { GameScreen } from "../setup.js";
import { Grid } from "./grid.js";
import { CaptureSetup } from "./setup.js";
import { Tally } from "./tally.js";
import { NEW_TURN, begun, position, sumOf } from "./turns.js";

/** @import { Say } from "../../types.js" */
/** @import { Play } from "../room.js" */
/** @import { CaptureGame, CaptureTurn, Cell, Message } from "../types.js" */

export function CaptureScreen() {
  return html`<${GameScreen} name="capture" Setup=${CaptureSetup} Playing=${Playing} />`;
}

/** @param {{play: Play<CaptureGame>, onNew: () => void}} props */
function Playing({ play, onNew }) {
  const { say } = useRoom();
  const { game } = play;
  const { sheet, teams, standing, turn } = game;
  /** @type {ReturnType<typeof usePassing<Message>>} */
  const [remark, setRemark] = usePassing(turn);
  // It stays while the team colours it in.
  /** @type {ReturnType<typeof usePassing<Cell[]>>} */
  const [hint, setHint] = usePassing(turn.faces);
  const step = standing.ending ? "over" : turn.step;
  const sum = sumOf(turn.faces);
  const withTurn = (/** @type {Partial<CaptureTurn>} */ more) => ({ ...game, turn: { ...turn, ...more } });
  /** @type {(name: string, faces: CaptureTurn["faces"], more?: object) => Promise<any>} */
  const ask = (name, faces, more) => play.ask(name, { ...position(game), throw: sumOf(faces), ...more });

  /**
   * The dice stay on show until the next roll.
   * @param {CaptureTurn["faces"]} faces
   * @param {any} played
   */
  const endTurn = (faces, { move, standing, miss = "" }) =>
    play.change({ ...game, moves: [...game.moves, move], standing, turn: { ...NEW_TURN, faces, miss } });

  /** @param {CaptureTurn["faces"]} faces */
  const roll = async (faces) => {
    let answer = await ask("capture-roll", faces);
    if (answer && !answer.move && teams[standing.team].computer) {
      const block = await ask("capture-suggest", faces);
      answer = block && (await ask("capture-draw", faces, block));
    }
    if (answer?.move) endTurn(faces, answer);
    else if (answer) play.change(withTurn({ ...NEW_TURN, step: "draw", faces, call: answer.call }));
  };
  const finish = async () => {
    const answer = await ask("capture-draw", turn.faces, { cells: turn.cells });
    if (answer?.move) endTurn(turn.faces, answer);
    else if (answer) refuse(answer.fault);
  };
  /** @param {string} fault */
  const refuse = (fault) =>
    setRemark({ text: say(`whiteboard.capture.fault.${fault}`, { sum, count: turn.cells.length }), tone: "bad" });
  const suggest = async () => setHint((await ask("capture-suggest", turn.faces))?.cells ?? null);
  const again = async () => {
    const next = await begun(play.ask, { ...game, starter: 1 - game.starter });
    if (next) play.change(next);
  };

  /** @type {Record<typeof step, [icon: string, label: string, onClick: (() => void) | null]>} */
  const mains = {
    roll: ["shuffle", say("whiteboard.roll"), () => roll(rolled(sheet.dice))],
    enter: ["check", say("common.done"), turn.faces.includes(null) ? null : () => roll(turn.faces)],
    draw: ["check", say("whiteboard.ready"), finish],
    over: ["play", say("whiteboard.capture.again"), again],
  };
  const [icon, label, onClick] = mains[step];
  const tools = html`
    <${UndoTool} undo=${play.undo} />
    <div class="wb-more" key=${step}>
      ${
        step === "roll" &&
        html`
        <${Tool} id="enter" icon="edit" onClick=${() => play.change(withTurn({ ...NEW_TURN, step: "enter" }))}>
          ${say("whiteboard.real-dice")}<//>`
      }
      ${
        step === "draw" &&
        html`
        <${Tool} id="reset" icon="wipe"
          onClick=${turn.cells.length ? () => play.change(withTurn({ cells: [] })) : null}>
          ${say("whiteboard.reset")}<//>
        <${Tool} id="hint" icon="bulb" onClick=${suggest}>${say("whiteboard.hint")}<//>`
      }
    </div>
    <${Tool} id="next" main icon=${icon} onClick=${onClick}>${label}<//>`;
  const scores = html`
    <${Scores} teams=${teams} standing=${standing} playing=${step === "over" ? -1 : standing.team} colors=${game.colors}
      note=${sheet.modes.find(({ mode }) => mode === sheet.setup.mode)?.name} />`;
  const thrown = !turn.faces.includes(null);
  return html`
    <${Frame} title=${say("whiteboard.capture.title")} step=${step} scores=${scores} tools=${tools}
      message=${remark ?? prompt(game, say)} links=${html`<${GameLinks} game="capture" onNew=${onNew} />`}>
      <div class="wb-split narrow">
        ${
          step === "enter"
            ? html`
            <${DicePicker} dice=${sheet.dice} faces=${turn.faces}
              onChange=${(/** @type {number[]} */ faces) => play.amend(withTurn({ faces }))} />`
            : html`
            <${Grid} game=${game} hint=${(step === "draw" && hint) || []} onTaken=${() => refuse("cell-taken")}
              onDraw=${step === "draw" ? (/** @type {Cell[]} */ cells) => play.change(withTurn({ cells })) : null} />`
        }
        <aside class="wb-card wb-side">
          <p class="wb-throw" key=${turn.faces}>
            <${DieFace} die=${sheet.dice[0]} face=${turn.faces[0]} />+
            <${DieFace} die=${sheet.dice[1]} face=${turn.faces[1]} />
            =<b id="sum">${thrown ? sum : "?"}</b>
          </p>
          <${Tally} game=${game} />
        </aside>
      </div>
    <//>`;
}

/**
 * @param {CaptureGame} game
 * @param {Say} say
 * @returns {Message}
 */
function prompt({ teams, standing, turn }, say) {
  const { name } = teams[standing.team];
  const free = standing.free ? say("whiteboard.capture.free", { n: standing.free[standing.team] }) : "";
  if (standing.ending) return { text: `${turn.miss} ${standing.ending}`.trim(), tone: "good" };
  if (turn.step === "enter") return { text: say("whiteboard.enter-dice") };
  if (turn.step === "draw") {
    const n = sumOf(turn.faces);
    return turn.call === "filled"
      ? { text: say("whiteboard.capture.can-win", { name, n }), tone: "good" }
      : { text: say("whiteboard.capture.draw", { name, n }) };
  }
  if (turn.miss) return { text: `${turn.miss} ${say("whiteboard.capture.turn-passes", { name })}`, tone: "bad" };
  return { text: `${say("whiteboard.roll-now", { name })} ${free}`.trim() };
}
