// What the studio mounts.

/** @import { ControlProps, Option, View } from "../types.js" */

/** @type {Record<string, (props: ControlProps) => View>} */
const EDITORS = {};

/** @param {Option} option */
export function editorFor(option) {
  return EDITORS[option.key];
}

export function Results() {
  return null;
}
