/** The studio's words. They all come from the start-up data. */

/** @import { Say } from "../types.js" */

const BLANK = /\{([a-z_]+)\}/g; // {name}

/**
 * @param {string} language
 * @param {Record<string, string>} phrases
 * @returns {Say}
 */
export function speaker(language, phrases) {
  const plurals = new Intl.PluralRules(language);
  return (key, blanks = {}) => {
    const form = typeof blanks.n === "number" ? plurals.select(blanks.n) : "other";
    const phrase = phrases[`${key}-${form}`] ?? phrases[key] ?? key;
    return phrase.replace(BLANK, (blank, name) => String(blanks[name] ?? blank));
  };
}

/**
 * The first of the browser's languages that we have.
 * @param {string[]} known
 */
export function browserLanguage(known) {
  const wanted = navigator.languages.map((tag) => tag.split("-")[0]);
  return wanted.find((code) => known.includes(code)) ?? "en";
}
