/** A config's values as the forms show them. The text is the truth; these follow it a moment early. */

/** @import { Edit, Path, Problem, Values, Words } from "../types.js" */

/**
 * What the values will be once Python has made the edits.
 * @param {Values} values
 * @param {Edit[]} edits
 * @returns {Values}
 */
export function foreseen(values, edits) {
  // Only Python knows what the others change.
  const plain = edits.filter(({ op }) => op !== "rename" && op !== "task");
  return plain.reduce((sofar, edit) => edited(sofar, edit.path, edit), values);
}

/**
 * @param {any} holder
 * @param {Path} path the part of the edit's path that is inside `holder`
 * @param {Edit} edit
 * @returns {any}
 */
function edited(holder, [step, ...rest], edit) {
  if (typeof step === "string") {
    const keys = typeof holder === "object" ? { ...holder } : {};
    if (rest.length) keys[step] = edited(keys[step], rest, edit);
    else if (edit.op === "set") keys[step] = edit.value;
    else delete keys[step];
    return keys;
  }
  const items = Array.isArray(holder) ? [...holder] : [];
  if (rest.length) items[step] = edited(items[step], rest, edit);
  else if (edit.op === "set") items[step] = edit.value;
  else if (edit.op === "insert") items.splice(step, 0, edit.value);
  else if (edit.op === "move") items.splice(edit.to, 0, ...items.splice(step, 1));
  else items.splice(step, 1);
  return items;
}

/**
 * @param {Values | undefined} material
 * @param {Words} words
 */
export function kindOf(material, words) {
  return words.kinds.find((kind) => kind.name === material?.kind);
}

/**
 * The problems of the option at `path`, and of anything inside it.
 * @param {Problem[]} problems
 * @param {Path} path
 */
export function problemsUnder(problems, path) {
  return problems.filter((problem) => isUnder(problem.path, path));
}

/**
 * What a field shows: its own problems or, if it has none, the first error that editing it has caused elsewhere.
 * @param {Problem[]} problems
 * @param {Path} path
 */
export function problemsAt(problems, path) {
  const own = problemsUnder(problems, path);
  return own.length ? own : problems.filter(({ editedAt }) => isUnder(editedAt, path)).slice(0, 1);
}

/**
 * @param {Path | undefined} inner
 * @param {Path} path
 */
export function isUnder(inner, path) {
  return path.every((step, index) => inner?.[index] === step);
}

/** @param {Problem[]} problems */
export function errorsIn(problems) {
  return problems.filter((problem) => !problem.warning);
}

/**
 * @param {unknown} value
 * @returns {any[]}
 */
export function asList(value) {
  if (Array.isArray(value)) return value;
  return value === undefined || value === "" ? [] : [value];
}
