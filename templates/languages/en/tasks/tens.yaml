name: [Tens and ones]
wording:
  prompt: Which number do the tens and ones make?
  drill: Write the number.
  tens: "{n} tens"
  tens-one: "{n} ten"
  ones: "{n} ones"
  ones-one: "{n} one"
  tens-box: tens
  ones-box: ones
  number-box: number
keys:
  tens:
    label: Tens
    help: "How many ten-rods there are."
  ones:
    label: Ones
    help: "How many single cubes there are. There may be more than nine."
  regroup:
    label: Ten ones or more
    help: "The pupil trades ten of them for a ten. By default at the hard level."
  ones-first:
    label: Ones first
    help: "The ones come before the tens, so the digits cannot be copied in order."
problems:
  nothing: "With no tens and no ones there is nothing to draw.\nGive at least one of either."
  regroup-settled: "The number of ones, {ones}, does not agree with what is chosen about ten ones or more.\nLeave that choice out, or change the ones."
