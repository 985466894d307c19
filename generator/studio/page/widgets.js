/** The small parts that every screen is made of. */

import { useApp } from "./context.js";
import { Icon } from "./icons.js";
import { withLabels } from "./lesson/tabs.js";
import { html, useLayoutEffect, useRef, useState } from "./vendor/htm-preact.mjs";

/** @import { Files, Problem, View } from "./types.js" */

const ROD_LENGTHS = [1, 2, 3, 4, 5];

/**
 * With a `label` and no children, it shows only its icon. A disabled one keeps the keyboard's focus.
 * @param {{icon?: string, label?: string, look?: string, disabled?: boolean, onClick: () => void,
 *   children?: View}} props
 */
export function Button({ icon, label, look = "", disabled = false, onClick, children, ...rest }) {
  const classes = children ? `button ${look}` : `button bare ${look || "quiet"}`;
  return html`
    <button type="button" class=${classes} aria-label=${label} title=${label} aria-disabled=${disabled}
      onClick=${() => disabled || onClick()} ...${rest}>
      ${icon && html`<${Icon} name=${icon} />`}${children}
    </button>`;
}

/** @type {HTMLDialogElement[]} The open ones. Keys go to the last. */
const dialogs = [];

/**
 * Hears keys for a dialog while it is the top one, or for a screen while it has no dialog. Where the focus is
 * does not tell, since it falls to the page when a button goes.
 * @param {(event: KeyboardEvent) => void} pressed
 * @param {{current: HTMLDialogElement | null}} [dialog]
 */
export function useKeys(pressed, dialog) {
  const latest = useRef(pressed);
  latest.current = pressed;
  useLayoutEffect(() => {
    const heard = (/** @type {KeyboardEvent} */ event) => {
      if (dialogs.at(-1) === dialog?.current && !event.defaultPrevented) latest.current(event);
    };
    addEventListener("keydown", heard);
    return () => removeEventListener("keydown", heard);
  }, []);
}

/**
 * @param {KeyboardEvent} event
 * @returns {"undo" | "redo" | undefined}
 */
export function travelKey(event) {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return undefined;
  return key === "y" || event.shiftKey ? "redo" : "undo";
}

/**
 * A file that is dropped on a dialog, but beside its drop zones, must not change the screen behind it.
 * @param {DragEvent} event
 */
function refuseFiles(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Modal for exactly as long as it is drawn: `onClose` may refuse. Closing it gives the focus back to what opened it.
 * @param {{title: string, wide?: boolean, onClose: () => void, onTravel?: (direction: "undo" | "redo") => void,
 *   actions?: View, children?: View}} props
 */
export function Dialog({ title, wide = false, onClose, onTravel, actions, children }) {
  const { say } = useApp();
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = /** @type {HTMLDialogElement} */ (element.current);
    dialogs.push(dialog);
    dialog.showModal();
    // A browser closes a dialog by force when it is asked twice, as with a tablet's Back.
    dialog.onclose = () => dialog.showModal();
    return () => {
      dialogs.splice(dialogs.indexOf(dialog), 1);
      dialog.onclose = null;
      dialog.close();
    };
  }, []);
  useKeys((event) => {
    const travel = onTravel && travelKey(event);
    if (!travel && event.key !== "Escape") return;
    event.preventDefault();
    if (travel) onTravel(travel);
    else onClose();
  }, element);
  /** @param {Event} event */
  const escape = (event) => {
    // A file chooser inside the dialog has a `cancel` of its own, which bubbles.
    if (event.target !== element.current) return;
    event.preventDefault();
    onClose();
  };
  return html`
    <dialog ref=${element} class=${wide ? "dialog wide" : "dialog"} aria-label=${title} oncancel=${escape}
      ondragover=${refuseFiles} ondrop=${refuseFiles}>
      <div class="dialog-head">
        <h2 class="grow">${title}</h2>
        <${Button} icon="close" label=${say("common.close")} onClick=${onClose} />
      </div>
      ${children && html`<div class="dialog-body stack">${children}</div>`}
      ${actions && html`<div class="dialog-foot">${actions}</div>`}
    </dialog>`;
}

/**
 * Each cause with its fix. A problem in a file other than the lesson also says where it is.
 * @param {{problems?: Problem[], id?: string, byKeys?: boolean}} props `byKeys` is for those who edit the text.
 */
export function Problems({ problems = [], id, byKeys = false }) {
  const { say, start, lesson, words } = useApp();
  const worded = byKeys ? problems : problems.map((problem) => withLabels(problem, lesson, words));
  /** @param {Problem} problem */
  const where = ({ file, line }) => {
    if (!file || file === start.lessonFile) return "";
    return line ? say("common.file-line", { file, line }) : file;
  };
  return html`
    <div class="problems" id=${id} aria-live="polite">
      ${worded.map((problem) => html`
        <div class=${problem.warning ? "problem warning" : "problem"}>
          <${Icon} name="warning" />
          <p><strong>${problem.cause}</strong>${problem.fix} <span class="hint">${where(problem)}</span></p>
        </div>`)}
    </div>`;
}

/**
 * `onFiles` gets the chosen files' bytes by name. Oversized and unreadable files are reported, and never
 *   reach it.
 * @param {{accept?: string, multiple?: boolean, icon?: string, look?: string, label?: string,
 *   onFiles: (files: Files) => void, children?: View}} props
 */
export function FileButton({ accept, multiple = false, icon = "folder", onFiles, children, ...rest }) {
  const app = useApp();
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const chosen = async () => {
    if (!input.current?.files) return;
    const picked = [...input.current.files];
    input.current.value = "";
    const files = await app.read(picked);
    if (files) onFiles(files);
  };
  return html`
    <${Button} icon=${icon} onClick=${() => input.current?.click()} ...${rest}>${children}<//>
    <input ref=${input} type="file" hidden accept=${accept} multiple=${multiple} onChange=${chosen} />`;
}

/**
 * Takes dropped files as `FileButton` takes chosen ones.
 * @param {{onFiles: (files: Files) => void, look?: string, children?: View}} props
 */
export function DropZone({ onFiles, look = "drop", children }) {
  const app = useApp();
  const [over, setOver] = useState(false);
  /** @param {DragEvent} event */
  const hover = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    setOver(true);
  };
  /** @param {DragEvent} event */
  const drop = async (event) => {
    setOver(false);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    const files = await app.read([...event.dataTransfer.files]);
    if (files) onFiles(files);
  };
  return html`
    <div class=${over ? `${look} over` : look} ondragover=${hover} ondragleave=${() => setOver(false)}
      ondrop=${drop}>
      ${children}
    </div>`;
}

/**
 * The five rods from under every page's title. They hop while something is being worked out.
 * @param {{busy?: boolean}} props
 */
export function Rods({ busy = false }) {
  return html`
    <span class=${busy ? "rods busy" : "rods"} aria-hidden="true">
      ${ROD_LENGTHS.map((length) => html`
        <i style=${`--length: ${length}; background: var(--rod-${length})`} />`)}
    </span>`;
}
