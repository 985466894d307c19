problem:
  choice-settled: "The numbers of this task do not agree with this choice.\nLeave the choice out, or change the numbers."
  fraction-too-large: "The bars cannot show {text}.\nGive a fraction with a denominator of at most {parts} and a value of at most {wholes}."
