// Makes the page's elements, and repaints them after every change.
// Users' text goes into the page only as text nodes and values, never as markup.

/** @typedef {Node | string | false | null | undefined} Child Only nodes and strings are added. */
/** @typedef {Record<string, string | number | boolean>} Attributes */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/** The longest text that a game record takes. */
export const LONGEST_TEXT = 200;

/** @type {(() => void)[]} */
const painters = [];

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function control(id) {
  return /** @type {Control} */ (byId(id));
}

/** A field's text. @param {string} id */
export function get(id) {
  return trimmed(control(id).value);
}

/** 1, 2, … count. @param {number} count */
export function upTo(count) {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function furnished(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  return furnished(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function drawn(tag, attributes, ...children) {
  return furnished(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Runs after every change. @param {() => void} paint */
export function onPaint(paint) {
  painters.push(paint);
}

export function repaint() {
  for (const paint of painters) paint();
}

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @param {() => string} text
 */
export function withText(element, text) {
  onPaint(() => {
    const wanted = text();
    if (element.textContent !== wanted) element.textContent = wanted;
  });
  return element;
}

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @param {() => unknown} wanted
 */
export function shownIf(element, wanted) {
  onPaint(() => {
    element.hidden = !wanted();
  });
  return element;
}

/**
 * Fills the element anew only when `facts` change, so that a button is not swapped under a finger.
 * @template {HTMLElement} T
 * @template Facts
 * @param {T} element
 * @param {() => Facts | null} facts Null leaves the element empty.
 * @param {(facts: Facts) => Child[]} build
 */
export function builtFrom(element, facts, build) {
  let before = "null";
  onPaint(() => {
    const now = facts();
    const key = JSON.stringify(now);
    if (key === before) return;
    before = key;
    const focused = [...element.querySelectorAll("button")].findIndex(
      (each) => each === document.activeElement,
    );
    element.textContent = "";
    if (now !== null) furnished(element, {}, build(now));
    // A player at the keyboard keeps their place among the buttons.
    const buttons = element.querySelectorAll("button");
    if (focused >= 0 && buttons.length) buttons[Math.min(focused, buttons.length - 1)].focus({ preventScroll: true });
  });
  return element;
}

/**
 * @param {string} text
 * @param {Control | HTMLOutputElement} field
 * @param {string} style
 */
export function labelled(text, field, style = "") {
  return make("label", { for: field.id, class: `labelled ${style}` }, make("span", {}, text), field);
}

/**
 * A field that is kept with the game.
 * @param {string} id
 * @param {Attributes} attributes
 */
export function textInput(id, attributes = {}) {
  const plain = { autocomplete: "off", autocorrect: "off", spellcheck: false, maxlength: LONGEST_TEXT };
  return make("input", { id, type: "text", "data-typed": "", ...plain, ...attributes });
}

/** @param {string} id */
export function numberInput(id) {
  return textInput(id, { inputmode: "numeric", class: "box" });
}

/** What the page itself has to keep with the game. @param {string} id */
export function keptValue(id) {
  return make("input", { id, type: "hidden", "data-typed": "" });
}

/**
 * @param {string} id
 * @param {[value: string, text: () => string][]} options
 */
export function choice(id, options) {
  const items = options.map(([value, text]) => withText(make("option", { value }), text));
  return make("select", { id, "data-typed": "" }, ...items);
}

/**
 * A field that the checker fills in. It always holds its answer, also while that is hidden from the players.
 * @param {string} id
 * @param {string} style
 */
export function workedOut(id, style = "") {
  return withText(make("output", { id, class: style }), () => fieldText(get, id));
}

/** Marks a box as the one to mend. @param {Element} element @param {boolean} wrong */
export function markWrong(element, wrong) {
  element.classList.toggle("to-mend", wrong);
  if (element.matches("[data-typed]")) element.setAttribute("aria-invalid", String(wrong));
}

/** Brings a new view before the players' eyes, and a screen reader to its heading. @param {HTMLElement} heading */
export function lookAt(heading) {
  heading.focus({ preventScroll: true });
  window.scrollTo(0, 0);
}
