// The dialog in which dice get their faces: numbers, words or pictures.

import { useApp } from "../context.js";
import { addressOf, freeName } from "../files.js";
import { Icon } from "../icons.js";
import { html, useEffect, useState } from "../vendor/htm-preact.mjs";
import { Button, Dialog, DropZone, FileButton, Problems, Rods } from "../widgets.js";
import { ownProblem, Swatches, useWork, withChange, without } from "./shared.js";

/** @import { Choice, Files, Problem, Request, Value } from "../types.js" */
/** @import { Editor } from "./editor-state.js" */
/** @typedef {{text?: string, picture?: string, typed?: Value}} Face `typed` is what the config has for it. */
/**
 * @typedef {object} Die
 * @property {string} name
 * @property {string} color
 * @property {Face[]} faces
 * @property {{value: Value, name: string, color: string, faces: Face[]}} [was] What the config has, and how that read.
 *
 * @typedef {object} DiceWork
 * @property {Die[]} dice
 * @property {Face[][]} spare A die that is made smaller keeps its last faces in mind, in case that was a slip.
 * @property {Files} pictures
 */

const PICTURE_TYPES = "image/*,.jfif,.avif,.webp,.svg";
export const CUBE = 6;
const SHORT = /^(\d{0,3}|\p{Extended_Pictographic}\p{M}?)$/u; // 20, or one emoji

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
 * Whatever has not been changed stays as it was typed.
 * @param {Die} die
 * @param {Choice[]} colors
 * @param {(picture: string) => string} nameOf
 * @returns {Value}
 */
function valueOf({ name, color, faces, was }, colors, nameOf) {
  const sameFaces = JSON.stringify(faces) === JSON.stringify(was?.faces);
  if (was && sameFaces && name === was.name && color === was.color) return was.value;
  const typed = typeof was?.value === "object" && !Array.isArray(was.value) ? was.value : {};
  /** @param {Face} face */
  const written = (face) => face.typed ?? (face.picture ? { picture: nameOf(face.picture) } : (face.text ?? "").trim());
  const colorName = colors.find((each) => each.color === color)?.value ?? color;
  const value = {
    name: name === was?.name ? typed.name : name.trim(),
    color: color === was?.color ? typed.color : colorName,
    faces: (sameFaces && typed.faces) || faces.map(written),
  };
  return Object.fromEntries(Object.entries({ ...typed, ...value }).filter(([, each]) => each));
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
      class=${SHORT.test(text) ? "" : "word"} aria-label=${say("dice-editor.face", number)} aria-invalid=${!text.trim()}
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
 * @param {{editor: Editor<{colors: Choice[]}, DiceWork>, counts: number[], kind: string, isPair: boolean,
 *   files: Files, request: Request,
 *   onDone: (written: (nameOf: (picture: string) => string) => Value[], pictures: Files) => void}} props
 */
export function DiceEditor({ editor, counts, kind, isPair, files, request, onDone }) {
  const { say } = useApp();
  const { colors } = editor.given;
  const { dice, spare, pictures } = editor.work;
  const [warnings, setWarnings] = useState(/** @type {Problem[]} */ ([]));
  const work = useWork();
  const allFiles = { ...files, ...pictures };

  /** @param {number} which @param {Partial<Die>} change @param {string} [field] where it was typed */
  const setDie = (which, change, field) => editor.change((now) => ({ dice: withChange(now.dice, which, change) }), field);

  /** @param {number} which @param {number} place @param {Face} face @param {Files} [more] the pictures that it needs */
  const setFace = (which, place, face, more = {}) =>
    editor.change((now) => {
      const faces = now.dice[which].faces.map((each, index) => (index === place ? face : each));
      return { dice: withChange(now.dice, which, { faces }), pictures: { ...now.pictures, ...more } };
    }, face.picture ? true : `face ${which} ${place}`);

  /** @param {number} which @param {number} count */
  const resize = (which, count) => {
    const known = [...dice[which].faces, ...(spare[which] ?? []).slice(dice[which].faces.length)];
    const resized = withChange(dice, which, { faces: numberedDie(count, known).faces });
    editor.change(() => ({ dice: resized, spare: Object.assign([...spare], { [which]: known }) }));
  };

  /**
   * Several go on the faces from this one on. One that cannot be read is named, and takes no face.
   * @param {number} which @param {number} from @param {Files} given
   */
  const addPictures = (which, from, given) =>
    work.run(async (signal) => {
      const taken = { ...allFiles };
      const end = dice[which].faces.length;
      /** @param {Problem[]} more */
      const warn = (more) => setWarnings((sofar) => [...sofar, ...more]);
      setWarnings([]);
      let place = from;
      for (const [own, bytes] of Object.entries(given)) {
        if (place === end) {
          warn([ownProblem(say("dice-editor.pictures-over", { n: end - from }), true)]);
          break;
        }
        const name = freeName(own, taken);
        const { data } = await request("faces.picture", { name }, { [name]: bytes }, { signal });
        warn(data.problems ?? data.warnings);
        if (data.problems) continue;
        taken[name] = bytes;
        setFace(which, place, { picture: name }, { [name]: bytes });
        place += 1;
      }
      return { data: {}, files: {} };
    });

  const finish = async () => {
    /** @param {(picture: string) => string} nameOf */
    const written = (nameOf) => dice.map((die) => valueOf(die, colors, nameOf));
    const value = written((name) => name);
    const checked = await work.run((signal) => request("faces.check", { kind, value }, pictures, { signal }));
    if (!checked || !editor.isLatest()) return;
    const used = dice.flatMap((die) => die.faces.map((face) => face.picture));
    onDone(written, Object.fromEntries(Object.entries(pictures).filter(([name]) => used.includes(name))));
  };

  /** Its own count is among them even if no solid has it. @param {Die} die */
  const countsFor = (die) => [...new Set([...counts, die.faces.length])].sort((a, b) => a - b);
  const hasBlank = dice.some((die) => die.faces.some((face) => !face.picture && !face.text?.trim()));
  const blank = ownProblem(say("dice-editor.blank"));
  const done = () => {
    if (hasBlank) work.setProblems([blank]);
    else if (!work.isBusy) finish();
  };
  const actions = html`
    ${
      !isPair &&
      html`
      <${Button} id="add-die" look="quiet" icon="add"
        onClick=${() => editor.change(() => ({ dice: [...dice, numberedDie(CUBE)] }))}>
        ${say("dice-editor.add")}
      <//>`
    }
    <div class="editor-messages">
      ${work.isBusy && html`<${Rods} busy />`}
      <${Problems} problems=${[...work.problems, ...warnings]} />
    </div>
    <${Button} onClick=${editor.cancel}>${say("common.cancel")}<//>
    <${Button} id="dice-done" look="primary" disabled=${work.isBusy} onClick=${done}>${say("common.done")}<//>`;
  return html`
    <${Dialog} wide title=${say("dice-editor.own")} onClose=${editor.isChanged ? done : editor.close}
      onTravel=${editor.travel} actions=${actions}>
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
                  onClick=${() => editor.change(() => ({ dice: without(dice, which), spare: [] }))} />`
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
                  onInput=${(/** @type {any} */ event) => setDie(which, { name: event.target.value }, `name ${which}`)} />
              </label>
            </div>
            <${Swatches} name=${`die-color-${which}`} colors=${colors} color=${die.color}
              onChange=${(/** @type {string} */ color) => setDie(which, { color })} />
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
