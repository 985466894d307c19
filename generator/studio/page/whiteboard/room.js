/** What the whiteboard's screens share: the lesson, its words, the way to Python, and a game that is kept. */

import { useDraft } from "../state/drafts.js";
import { History } from "../state/history.js";
import { createContext, useContext, useEffect, useLayoutEffect, useRef, useState } from "../vendor/htm-preact.mjs";
import { travelKey, useKeys } from "../widgets.js";
import { USUAL_LESSON } from "./address.js";

/** @import { Point, Room, Team } from "./types.js" */

/** @type {Record<string, Point>} */
export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * For a surface that is dragged on. Chromium takes a quick drag for a fling even where nothing scrolls, and the next
 * tap then only stops the fling.
 * @param {TouchEvent} event
 */
export function keepTouch(event) {
  if (event.cancelable) event.preventDefault();
}

export const RoomContext = createContext(/** @type {Room} */ (/** @type {unknown} */ (null)));

export function useRoom() {
  return useContext(RoomContext);
}

/**
 * Python's answer about the lesson. The last one stays until the next has come.
 * @param {string} name
 * @param {object} [data]
 */
export function useAnswer(name, data = {}) {
  const { ask, language } = useRoom();
  const [answer, setAnswer] = useState(/** @type {any} */ (null));
  useEffect(() => {
    let wanted = true;
    ask(name, data, true).then((given) => wanted && given && setAnswer(given));
    return () => void (wanted = false);
  }, [name, language, JSON.stringify(data)]);
  return answer;
}

/**
 * Like `useDraft`, with one for each lesson.
 * @template T
 * @param {string} name
 * @param {T} empty
 * @param {(value: T) => boolean} [hasNames] whether it has typed names, which may be pupils'
 * @returns {[T, (next: T) => void]}
 */
export function useKept(name, empty, hasNames) {
  const key = `whiteboard/${name}/${useRoom().lesson || USUAL_LESSON}`;
  const [value, keep] = useDraft(key, empty);
  const [, keepNamed] = useDraft(key, empty, { names: true });
  return [value, (next) => (hasNames?.(next) ? keepNamed(next) : keep(next))];
}

/**
 * @template Game
 * @typedef {object} Play
 * @property {Game} game
 * @property {(next: Game) => void} change one step to undo
 * @property {(next: Game) => void} amend part of the last step
 * @property {(() => void) | null} undo
 * @property {(name: string, data?: object) => Promise<any>} ask Answers null if the game has changed meanwhile.
 */

/**
 * The game that is being played with this lesson. It is `empty` until one is started.
 * @template {object} Game
 * @param {string} name
 * @param {Game | null} [empty]
 * @returns {Play<Game | null>}
 */
export function useGame(name, empty = null) {
  const room = useRoom();
  const [game, keep] = useKept(name, empty, (kept) => {
    const { teams = [] } = /** @type {{teams?: Team[]}} */ (kept ?? {});
    return teams.some((team) => team.named);
  });
  const latest = useRef(game);
  // After a move in another tab, this tab's Undo would take back that one too.
  if (latest.current !== game) room.histories.delete(name);
  latest.current = game;
  const history = room.histories.get(name) ?? new History();
  room.histories.set(name, history);

  /** @param {Game | null} next */
  const amend = (next) => {
    latest.current = next;
    keep(next);
  };
  /** @param {Game | null} next */
  const change = (next) => {
    if (latest.current) history.note(latest.current, "");
    amend(next);
  };
  const undo = history.past.length ? () => amend(history.travel("undo", game) ?? game) : null;
  /** @type {Play<Game>["ask"]} */
  const ask = async (request, data) => {
    const answer = await room.ask(request, data);
    return latest.current === game ? answer : null;
  };
  return { game, change, amend, undo, ask };
}

/**
 * State that lasts only while `owner` is the same, such as a hint about one position.
 * @template T
 * @param {unknown} owner
 * @returns {[T | null, (value: T | null) => void]}
 */
export function usePassing(owner) {
  const [held, setHeld] = useState(/** @type {{owner: unknown, value: T | null} | null} */ (null));
  return [held && held.owner === owner ? held.value : null, (value) => setHeld({ owner, value })];
}

/**
 * The size of the element that gets the reference, in pixels. It is 0 until that has been drawn.
 * @returns {[{current: HTMLElement | null}, {width: number, height: number}]}
 */
export function useSize() {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const measured = /** @type {HTMLElement} */ (element.current);
    const measure = () => setSize({ width: measured.clientWidth, height: measured.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(measured);
    measure();
    return () => observer.disconnect();
  }, []);
  return [element, size];
}

/**
 * Keys that work wherever the focus is, apart from a field. Ctrl+Z is `undo`.
 * @param {Record<string, (() => void) | null>} actions by `KeyboardEvent.key`
 */
export function useShortcuts(actions) {
  useKeys((event) => {
    const plain = !(event.ctrlKey || event.metaKey || event.altKey);
    const action = actions[plain ? event.key : (travelKey(event) ?? "")];
    if (!action || /** @type {Element} */ (event.target).closest("input, select")) return;
    event.preventDefault();
    action();
  });
}
