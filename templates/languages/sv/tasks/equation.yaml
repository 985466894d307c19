name: ["ekvation"]
wording:
  prompt: "Raderna är lika långa och de gömda stavarna är likadana. Hur lång är en?"
  prompt-one: "Raderna är lika långa. Hur lång är den gömda staven?"
  drill: "Vilket tal är gömt? I en och samma ekvation är de gömda stavarna lika."
keys:
  count:
    label: "Gömda stavar"
    help: "Hur många de är. Alla är likadana."
  parts:
    label: "Kända längder"
    help: "De ligger i samma rad som de gömda stavarna. De kan också saknas."
  letter:
    label: "Skriv med x"
    help: "Som standard från årskurs 5. Före det är den obekanta ett frågetecken."
problems:
  nothing-to-solve: "En ensam gömd stav är bara hela längden.\nAnge fler gömda stavar eller en känd längd."
  parts-too-long: "Raden är minst {least} lång, men hela längden är bara {whole}.\nÖka hela längden eller minska de kända längderna."
  not-exact: "{rest} blir kvar till de gömda stavarna, och det kan inte delas i {count} lika.\nAnge en hel längd som går jämnt upp, till exempel {more}."
