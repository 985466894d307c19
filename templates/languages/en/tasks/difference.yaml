name: [How much longer]
wording:
  prompt: How much longer is the top row?
  drill: How much longer? Subtract.
  bare: Subtract.
keys:
  long:
    label: Longer row
    help: "One length, or several that lie end to end."
  short:
    label: Shorter row
    help: "One length, or several that lie end to end."
  crossing:
    label: Crosses a ten
    help: "As in 13 − 8, where a ten has to be broken."
problems:
  too-long: "The longer row may be at most {longest} long.\nGive shorter lengths."
  not-longer: "The longer row is {long} long, which is no more than the shorter one’s {short}.\nMake it longer, or let the two change places."
  crossing-settled: "{long} − {short} does not agree with what is chosen about crossing a ten.\nLeave that choice out, or change the lengths."
