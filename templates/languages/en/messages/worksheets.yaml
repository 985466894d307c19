problem:
  pack-figure-too-big: "This figure is too large for a “pack” task at true size.\nUse figures of at most {columns} columns and {rows} rows, or leave “pack” out."
  too-few-tasks: "These figures and dice give only {n} different “{type}” tasks for one sheet.\nLower “count”, leave “{type}” out, or give more or other figures."
  level-not-met: "These figures and dice do not always give a “{type}” task at the level “{level}”, so some are easier or harder.\nGive more figures, or choose another level."
