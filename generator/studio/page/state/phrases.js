/** The studio's words. They all come from the start-up data. */

/** @import { Say, Words } from "../types.js" */

const BLANK = /\{([a-z_]+)\}/g; // {name}

/**
 * @param {Words} words
 * @returns {Say}
 */
export function speaker({ phrases, plural }) {
  return (key, blanks = {}) => {
    const form = typeof blanks.n === "number" ? pluralForm(plural, blanks.n) : "";
    const phrase = (form && phrases[`${key}-${form}`]) || (phrases[key] ?? key);
    return phrase.replace(BLANK, (blank, name) => String(blanks[name] ?? blank));
  };
}

/**
 * Such as `one` or `few`. It is empty for the phrase's usual form.
 * @param {Words["plural"]} rules
 * @param {number} count
 */
function pluralForm(rules, count) {
  const fitting = rules.find(({ low, high, modulo }) => {
    const compared = modulo ? Math.abs(count) % modulo : count;
    return low <= compared && compared <= high;
  });
  return fitting?.form ?? "";
}

/**
 * The first of the browser's languages that we have.
 * @param {string[]} known
 */
export function browserLanguage(known) {
  const wanted = navigator.languages.map((tag) => tag.split("-")[0]);
  return wanted.find((code) => known.includes(code)) ?? "en";
}
