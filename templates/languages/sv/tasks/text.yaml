name: [egen uppgift]
wording:
  no-answer: Elevens eget svar
keys:
  lines:
    label: Rader
    help: "Att skriva på."
