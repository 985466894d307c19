name: ["Growing figures"]
wording:
  prompt: "The figures grow by a rule. Count their squares. How many squares does figure {number} have?"
  figure: "Figure {number}"
keys:
  shapes:
    label: "First figures"
    help: "Three that grow by the same number of squares, or four that grow faster and faster."
  step:
    label: "Figure that is asked for"
    help: "The first figure is number 1."
  growth:
    label: "Growth"
    help: "By the same number of squares each time, or by more and more."
problems:
  too-few: "Figures of {counts} squares can go on in several ways.\nAdd the fourth figure."
  no-rule: "Figures of {counts} squares do not grow by a clear rule.\nLet each add the same number of squares, as in 3, 5, 7, or steadily more, as in 1, 3, 6, 10."
  several-rules: "Figures of {counts} squares fit two rules, since each is also the sum of the two before it.\nAdd a square to each figure."
  too-many: "Figure {step} would have more than {most} squares.\nAsk for an earlier figure."
