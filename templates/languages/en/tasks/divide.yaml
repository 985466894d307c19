name: [How many rods fit]
wording:
  prompt: How many of this rod fit in {whole}?
  prompt-left: How many of this rod fit in {whole}? How much is left?
  drill: How many rods fit?
  bare: Work it out.
  drill-left: How many rods fit? How much is left?
  with-left: "{rods} R {left}"
keys:
  remainder:
    label: With a remainder
    help: "The task also asks what is left. Without it, the rods fit exactly."
problems:
  not-exact: "Rods of {length} do not make {whole} exactly.\nAllow a remainder, or change one of the lengths."
