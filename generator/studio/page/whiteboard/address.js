/** The whiteboard's addresses: `#play/SCREEN`, and `#play/SCREEN/LESSON` with the lesson's own address. */

export const USUAL_LESSON = "class-kit";
const START = "play";

/**
 * @typedef {object} Place
 * @property {string} screen
 * @property {string} lesson Such as `lesson/ID` or `grade-2`. It is empty for the class kit.
 */

/**
 * @param {string} address without its `#`
 * @returns {Place | null} null if it is not the whiteboard's
 */
export function whiteboardPlace(address) {
  const [start, screen, ...lesson] = address.split("/");
  return start === START ? { screen: screen || "menu", lesson: lesson.join("/") } : null;
}

/**
 * @param {string} screen
 * @param {string} [lesson]
 */
export function whiteboardAddress(screen, lesson = "") {
  return `#${[START, screen, lesson].filter(Boolean).join("/")}`;
}
