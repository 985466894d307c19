// The dialog in which dice get their faces: numbers, words or pictures.

import { useApp } from "../context.js";
import { addressOf, freeName } from "../files.js";
import { Icon } from "../icons.js";
import { html, useEffect, useState } from "../vendor/htm-preact.mjs";
import { Button, Dialog, DropZone, FileButton, Problems, Rods } from "../widgets.js";
import { ownProblem, Swatches, useWork, withChange, without } from "./shared.js";

/** @import { Choice, Files, Problem, Request, Value } from "../types.js" */
/** @typedef {{text?: string, picture?: string}} Face */
/** @typedef {{name: string, color: string, faces: Face[]}} Die */

const PICTURE_TYPES = ".png,.jpg,.jpeg,.webp,.svg";
export const CUBE = 6;
const NUMBER = /^\d{0,3}$/; // 20

/**
 * @param {number} count
 * @param {Face[]} [first] the faces that it starts with
 * @returns {Die}
 */
export function numberedDie(count, first = []) {
  const faces = Array.from({ length: count }, (_, place) => first[place] ?? { text: String(place + 1) });
  return { name: "", color: "", faces };
}

/**
 * @param {Die} die
 * @param {Choice[]} colors
 * @param {(picture: string) => string} nameOf
 * @returns {Value}
 */
function valueOf({ name, color, faces }, colors, nameOf) {
  /** @type {Record<string, Value>} */
  const value = {};
  if (name.trim()) value.name = name.trim();
  if (color) value.color = colors.find((each) => each.color === color)?.value ?? color;
  value.faces = faces.map((face) => (face.picture ? { picture: nameOf(face.picture) } : (face.text ?? "").trim()));
  return value;
}

/**
 * The picture as it will be printed.
 * @param {{name: string, bytes: Uint8Array | undefined, request: Request}} props
 */
export function FacePicture({ name, bytes, request }) {
  const [address, setAddress] = useState("");
  useEffect(() => {
    const stop = new AbortController();
    let made = "";
    request("faces.picture", { name }, bytes ? { [name]: bytes } : {}, { signal: stop.signal }).then(
      ({ files }) => {
        if (files.png && !stop.signal.aborted) made = addressOf("face.png", files.png);
        setAddress(made);
      },
      () => {},
    ); // the lesson's own problems say what is wrong with it
    return () => {
      stop.abort();
      URL.revokeObjectURL(made);
    };
  }, [name, bytes?.length]);
  if (address) return html`<img src=${address} alt=${name} />`;
  return html`<span role="img" aria-label=${name}><${Icon} name="picture" /></span>`;
}

/**
 * @param {{face: Face, place: number, takesPictures: boolean, files: Files, request: Request,
 *   onChange: (face: Face) => void, onPictures: (files: Files) => void}} props
 */
function FaceField({ face, place, takesPictures, files, request, onChange, onPictures }) {
  const { say } = useApp();
  const number = { number: place + 1 };
  const text = face.text ?? "";
  const content = face.picture
    ? html`
    <${FacePicture} name=${face.picture} bytes=${files[face.picture]} request=${request} />`
    : html`
    <input type="text" maxlength="200" inputmode=${takesPictures ? "text" : "numeric"} value=${text}
      class=${NUMBER.test(text) ? "" : "word"} aria-label=${say("dice-editor.face", number)} aria-invalid=${!text.trim()}
      onFocus=${(/** @type {any} */ event) => event.target.select()}
      onInput=${(/** @type {any} */ event) => onChange({ text: event.target.value })} />`;
  if (!takesPictures) return html`<li><div class="face">${content}</div></li>`;
  return html`
    <li>
      <${DropZone} look="face" onFiles=${onPictures}>${content}<//>
      <div class="face-actions">
        <${FileButton} icon="picture" label=${say("dice-editor.picture-for", number)}
          accept=${PICTURE_TYPES} multiple onFiles=${onPictures} />
        ${
          face.picture &&
          html`
          <${Button} icon="close" label=${say("dice-editor.no-picture", number)}
            onClick=${() => onChange({ text: String(place + 1) })} />`
        }
      </div>
    </li>`;
}

/**
 * `isPair`: the two dice of grid capture, which have only numbers.
 * @param {{first: Die[], colors: Choice[], counts: number[], kind: string, isPair: boolean, files: Files, request: Request,
 *   onDone: (written: (nameOf: (picture: string) => string) => Value[], pictures: Files) => void,
 *   onCancel: () => void}} props
 */
export function DiceEditor({ first, colors, counts, kind, isPair, files, request, onDone, onCancel }) {
  const { say } = useApp();
  const [dice, setDice] = useState(first);
  // A die that is made smaller keeps its last faces in mind, in case that was a slip.
  const [spare, setSpare] = useState(/** @type {Face[][]} */ ([]));
  const [pictures, setPictures] = useState(/** @type {Files} */ ({}));
  const [warnings, setWarnings] = useState(/** @type {Problem[]} */ ([]));
  const work = useWork();
  const allFiles = { ...files, ...pictures };

  /** @param {number} which @param {number} place @param {Face} face */
  const setFace = (which, place, face) =>
    setDice((now) => withChange(now, which, { faces: now[which].faces.with(place, face) }));

  /** @param {number} which @param {number} count */
  const resize = (which, count) => {
    const known = [...dice[which].faces, ...(spare[which] ?? []).slice(dice[which].faces.length)];
    setSpare(Object.assign([...spare], { [which]: known }));
    setDice(withChange(dice, which, { faces: numberedDie(count, known).faces }));
  };

  /** Several go on the faces from this one on. @param {number} which @param {number} from @param {Files} given */
  const addPictures = async (which, from, given) => {
    const taken = { ...allFiles };
    const room = dice[which].faces.length - from;
    const entries = Object.entries(given);
    const tooMany = ownProblem(say("dice-editor.pictures-over", { n: room }), true);
    setWarnings(entries.length > room ? [tooMany] : []);
    for (const [step, [own, bytes]] of entries.slice(0, room).entries()) {
      const name = freeName(own, taken);
      taken[name] = bytes;
      const reply = await work.run((signal) => request("faces.picture", { name }, { [name]: bytes }, { signal }));
      if (!reply) return;
      setWarnings((sofar) => [...sofar, ...reply.data.warnings]);
      setPictures((sofar) => ({ ...sofar, [name]: bytes }));
      setFace(which, from + step, { picture: name });
    }
  };

  const finish = async () => {
    /** @param {(picture: string) => string} nameOf */
    const written = (nameOf) => dice.map((die) => valueOf(die, colors, nameOf));
    const value = written((name) => name);
    if (!(await work.run((signal) => request("faces.check", { kind, value }, pictures, { signal })))) return;
    const used = dice.flatMap((die) => die.faces.map((face) => face.picture));
    onDone(written, Object.fromEntries(Object.entries(pictures).filter(([name]) => used.includes(name))));
  };

  /** Its own count is among them even if no solid has it. @param {Die} die */
  const countsFor = (die) => [...new Set([...counts, die.faces.length])].sort((a, b) => a - b);
  const hasBlank = dice.some((die) => die.faces.some((face) => !face.picture && !face.text?.trim()));
  const blank = ownProblem(say("dice-editor.blank"));
  const done = () => (hasBlank ? work.setProblems([blank]) : finish());
  const actions = html`
    ${
      !isPair &&
      html`
      <${Button} id="add-die" look="quiet" icon="add" onClick=${() => setDice([...dice, numberedDie(CUBE)])}>
        ${say("dice-editor.add")}
      <//>`
    }
    <div class="editor-messages">
      ${work.isBusy && html`<${Rods} busy />`}
      <${Problems} problems=${[...work.problems, ...warnings]} />
    </div>
    <${Button} onClick=${onCancel}>${say("common.cancel")}<//>
    <${Button} id="dice-done" look="primary" disabled=${work.isBusy} onClick=${done}>${say("common.done")}<//>`;
  return html`
    <${Dialog} wide title=${say("dice-editor.own")} onClose=${dice === first ? onCancel : done} actions=${actions}>
      <p class="hint">${say(isPair ? "dice-editor.how-pair" : "dice-editor.how")}</p>
      ${dice.map(
        (die, which) => html`
        <section class="die" role="group" aria-label=${say("dice-editor.die", { number: which + 1 })}>
          <div class="die-settings">
            <div class="row">
              <h3 class="grow">${say("dice-editor.die", { number: which + 1 })}</h3>
              ${
                !isPair &&
                dice.length > 1 &&
                html`
                <${Button} icon="remove" label=${say("dice-editor.remove", { number: which + 1 })}
                  onClick=${() => {
                    setDice(without(dice, which));
                    setSpare([]);
                  }} />`
              }
            </div>
            <div class="die-fields">
              <label class="editor-field">
                ${say("dice-editor.count")}
                <select value=${die.faces.length}
                  onChange=${(/** @type {any} */ event) => resize(which, Number(event.target.value))}>
                  ${countsFor(die).map((count) => html`<option value=${count}>${count}</option>`)}
                </select>
              </label>
              <label class="editor-field">
                ${say("dice-editor.name")}
                <input type="text" maxlength="60" value=${die.name}
                  onInput=${(/** @type {any} */ event) => setDice(withChange(dice, which, { name: event.target.value }))} />
              </label>
            </div>
            <${Swatches} name=${`die-color-${which}`} colors=${colors} color=${die.color}
              onChange=${(/** @type {string} */ color) => setDice(withChange(dice, which, { color }))} />
          </div>
          <ol class="faces" style=${`--color: ${die.color || "var(--paper)"}`}>
            ${die.faces.map(
              (face, place) => html`
              <${FaceField} face=${face} place=${place} takesPictures=${!isPair} files=${allFiles} request=${request}
                onChange=${(/** @type {Face} */ next) => setFace(which, place, next)}
                onPictures=${(/** @type {Files} */ given) => addPictures(which, place, given)} />`,
            )}
          </ol>
        </section>`,
      )}
    <//>`;
}
