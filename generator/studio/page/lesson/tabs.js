/** Which tab has which of the config's own options. */

import { kindOf } from "../state/values.js";

/** @import { Lesson } from "../state/lesson.js" */
/** @import { Choice, Option, Path, Problem, Words } from "../types.js" */

const OF_THE_CLASS = ["pupils", "grade", "group-size", "support"];
const OF_PRINTING = ["two-sided", "group-by-pupil", "pdf-per-pupil", "slides"];
const QUOTED_OPTION = /(?<=[“”«])([a-z-]+)(?:: ([^“”»]+))?(?=[”»])/g; // “group-size” or “style: spinner”

/**
 * Whether it only says how to read a class list that is in a file.
 * @param {Option} option
 */
export function readsClassList(option) {
  return option.field.type === "column" || option.key.startsWith("list-");
}

/**
 * An option that is new, and so named nowhere here, is among the settings.
 * @param {Option} option
 */
export function tabOf(option) {
  if (OF_THE_CLASS.includes(option.key) || readsClassList(option)) return "class";
  return OF_PRINTING.includes(option.key) ? "print" : "settings";
}

/**
 * The tab of the option at `path`.
 * @param {Path} path
 * @param {Words} words
 */
export function tabAt(path, words) {
  if (path[0] === "materials") return "materials";
  const option = words.options.find(({ key, field }) => key === path[0] && field.type !== "hidden");
  return option ? tabOf(option) : "text";
}

/**
 * Where a problem can be put right. Whatever has no field is mended in the text.
 * @param {Problem} problem
 * @param {Lesson} lesson
 * @param {Words} words
 */
export function tabFor({ path = [], file }, lesson, words) {
  if (!lesson.readable) return "text";
  if (file && file === lesson.values.pupils?.file) return "class";
  if (path[0] === "materials") {
    const kind = kindOf(lesson.materials[Number(path[1])], words);
    const hasField =
      path.length < 3 || path[2] === "kind" || kind?.options.some(({ key }) => key === path[2]);
    if (!hasField) return "text";
  }
  return tabAt(path, words);
}

/**
 * A message names options and choices by their keys. Where a form can put it right, it gets the form's labels instead.
 * @param {Problem} problem
 * @param {Lesson | null} lesson
 * @param {Words} words
 * @returns {Problem}
 */
export function withLabels(problem, lesson, words) {
  const isOfText = problem.line > 0 && lesson && tabFor(problem, lesson, words) === "text";
  if (isOfText) return problem;
  const [top, place] = problem.path ?? [];
  const material = top === "materials" ? lesson?.materials[Number(place)] : undefined;
  const own = kindOf(material, words)?.options ?? [];
  const options = [...own, ...words.options, ...words.kinds.flatMap((kind) => kind.options), ...words.pupil];
  const choices = own.flatMap(({ field }) => /** @type {Choice[]} */ ((field.item ?? field).choices ?? []));
  const labelled = (/** @type {string} */ text) =>
    text.replace(QUOTED_OPTION, (typed, key, value) => {
      const option = options.find((each) => each.key === key);
      if (option?.label) return asInForm(option, value);
      return choices.find((choice) => choice.value === typed)?.label ?? typed;
    });
  return { ...problem, cause: labelled(problem.cause), fix: labelled(problem.fix) };
}

/**
 * @param {Option} option
 * @param {string} [value] as it is typed in a config
 */
function asInForm({ label, field }, value) {
  // A tick box has only its label.
  if (!value || value === "true") return label;
  /** @type {Choice[]} */
  const choices = field.choices ?? [];
  return `${label}: ${choices.find((choice) => choice.value === value)?.label ?? value}`;
}
