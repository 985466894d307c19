name: ["Add and subtract fractions"]
wording:
  prompt: "Work it out. Colour the answer on the last bar."
  drill: "Work it out."
keys:
  fractions:
    label: "Fractions"
    help: "Two to four. One that is subtracted has a minus, as in 3/4, -1/4."
  operation:
    label: "Operation"
    help: "By default adding and subtracting take turns. With both, there are three fractions."
  relation:
    label: "Kind of denominators"
    help: "The same, one a multiple of the other, or both to be changed."
problems:
  below-zero: "This goes below zero, which the bars cannot show.\nBegin with the largest fraction, and subtract no more than there is."
  too-large: "The answer is {sum}, and the bars show {most} wholes at most.\nGive smaller fractions."
  too-fine: "The common denominator is {common}, and it can be {most} at most.\nGive denominators that have more in common."
