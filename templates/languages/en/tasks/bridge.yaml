name: [Make ten to add]
wording:
  drill: Make a full ten first. Then add the rest.
keys:
  lengths:
    label: The two lengths
    help: "Together they pass a ten, as 8 and 5 or 38 and 5 do."
  start:
    label: First length
    help: "With 9, every sum is 9 and something."
  steps:
    label: Steps shown
    help: "The split is 8 + 2 + 3, and the ten is 10 + 3. By default the easy level has the split."
problems:
  no-rod: "One of the two lengths has to be a rod, and the longest rod is {longest}.\nMake one of them shorter."
  not-over-ten: "These make {sum}, which does not pass {ten}.\nMake one of them longer."
  start-settled: "The two lengths begin with {first}, and another first length is given too.\nLeave the first length out."
