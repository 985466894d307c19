// What the studio mounts.

import { DiceControl } from "./dice.js";
import { FiguresControl } from "./figures.js";

export { Results } from "./results.js";

/** @import { ControlProps, Option, View } from "../types.js" */

/** @type {Record<string, (props: ControlProps) => View>} by the type of the option's field */
const EDITORS = { figures: FiguresControl, "named-figures": FiguresControl, dice: DiceControl };

/** @param {Option} option */
export function editorFor(option) {
  return EDITORS[option.field.type];
}
