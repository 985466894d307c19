task-entry:
  keys:
    fraction:
      label: "Fraction"
      help: "Such as 2/3."
    denominators:
      label: "Denominators"
      help: "The fractions that are not given have these, such as 2, 4 and 8."
    unit-fraction:
      label: "One part only"
      help: "The numerator is 1."
    over-one:
      label: "More than 1"
      help: "The answer is more than a whole."
    simplify:
      label: "Simplify"
      help: "The answer is asked for in lowest terms. By default from grade 4, except at the easy level."
