// "Save results": the game as a YAML record that `rodprint score` and the studio read.

import { LONGEST_TEXT, control, get, make } from "./dom.js";

const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Noncharacter_Code_Point}\ufffd]/gu; // a tab, half an emoji
const NOT_IN_FILE_NAMES = /[^\p{L}\p{M}\p{N}]+/gu; // "/", " ", "."
const NAME_IN_FILE = 16; // letters of each player's name
const NAMES_IN_FILE = 4;

/** Text as a YAML value that stays text, whatever it holds. @param {string} text @param {number} longest */
export function quoted(text, longest = LONGEST_TEXT) {
  const letters = [...text.replace(UNPRINTABLE, " ")];
  return JSON.stringify(letters.slice(0, longest).join(""));
}

/** Keys and values on one line. Those that are null are left out. @param {Record<string, unknown>} values */
export function inBraces(values) {
  const pairs = Object.entries(values).filter(([, value]) => value !== null);
  return `{${pairs.map(([key, value]) => `${key}: ${value}`).join(", ")}}`;
}

/** The same id on every save of one game lets the class table count it once. */
function gameId() {
  const random = [...crypto.getRandomValues(new Uint32Array(2))];
  if (!get("game_id")) control("game_id").value = random.map((number) => number.toString(36)).join("");
  return get("game_id");
}

/** @param {string[]} names @param {Date} now */
function fileName(names, now) {
  const short = names.slice(0, NAMES_IN_FILE).map((name) => [...name].slice(0, NAME_IN_FILE).join(""));
  const clock = [now.getMonth() + 1, now.getDate(), now.getHours(), now.getMinutes()];
  const [month, day, hours, minutes] = clock.map((number) => String(number).padStart(2, "0"));
  const parts = [now.getFullYear(), month, day, hours + minutes, ...short];
  return `${parts.join("-").replace(NOT_IN_FILE_NAMES, "-").replace(/-$/, "")}.yaml`;
}

/** Which of these players' names could be another pupil's, if the page knows the class. @param {string[]} names */
function namesakesLine(names) {
  const shared = DATA.namesakes;
  if (!shared) return [];
  const doubtful = names.filter((name) => shared.includes(fingerprint(name)));
  return [`namesakes: [${doubtful.map((name) => quoted(name)).join(", ")}]`];
}

/**
 * Downloads the record, and returns the file's name.
 * @param {string[]} lines What the game adds to the keys that every record has.
 * @param {string[]} names
 */
export function saveRecord(lines, names) {
  const now = new Date();
  const text = [
    ...SCREEN.record,
    `id: ${quoted(gameId())}`,
    `saved: ${quoted(now.toISOString())}`,
    ...(get("renamed") ? ["renamed: true"] : []),
    ...namesakesLine(names),
    ...(get("notes") ? [`notes: ${quoted(get("notes"))}`] : []),
    ...lines,
    "",
  ];
  const file = new Blob([text.join("\n")], { type: "application/yaml" });
  const link = make("a", { href: URL.createObjectURL(file), download: fileName(names, now) });
  link.click();
  return link.download;
}
