name: [Missing rod]
wording:
  prompt: Which rod is missing?
  drill: Write the missing number.
keys:
  parts:
    label: Given rods
    help: "Their lengths. One more is missing."
problems:
  parts-too-long: "The given rods are {sum} long, which leaves no room for another in {whole}.\nMake the whole longer, or the rods shorter."
  gap-too-long: "The missing rod would be {gap} long, and the longest rod is {longest}.\nMake the whole shorter, or give more rods."
