problem:
  pack-figure-too-big: "This figure is too large for a “{type}” task at true size.\nUse figures of at most {columns} columns and {rows} rows, or leave “{type}” out."
  too-few-tasks: "These figures and dice give only {n} different “{type}” tasks for one sheet.\nLower “count”, leave “{type}” out, or give more or other figures."
  too-few-tasks-one: "These figures and dice give only {n} “{type}” task for one sheet.\nLower “count”, leave “{type}” out, or give more or other figures."
  level-not-met: "These figures and dice do not always give a “{type}” task at the level “{level}”, so some are easier or harder.\nGive more figures, or choose another level."
  task-above-grade: "“{type}” is meant for grade {first} and up, and these tasks are for grade {grade}. It is printed as you asked.\nLeave it out of “tasks” if the class has not met it yet."
  task-too-big-for-card: "A task does not fit on a card, even one as large as the page.\nChoose a larger paper, or leave out “tally” and the largest figures."
  instructions-too-long: "These instructions leave no room for the tasks.\nShorten them, or put them on fewer lines."
