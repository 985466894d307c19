name: ["fortsätt mönstret"]
wording:
  prompt: "Vilken stav kommer sedan? Måla den och skriv dess längd."
  drill: "Vad kommer sedan?"
  next: "Nästa:"
  repeats: "{answer}, för {block} upprepas"
keys:
  lengths:
    label: "Stavar"
    help: "En trappa som 2, 4, 6, eller en del som visas minst två gånger, som 1, 3, 1, 3."
  rule:
    label: "Typ av mönster"
    help: "Som standard kommer båda."
problems:
  no-rule: "De här stavarna avgör inte vilken som kommer sedan.\nAnge en trappa med lika steg, som 2, 4, 6, eller visa en del minst två gånger, som 1, 3, 1, 3."
  no-rod: "Nästa stav skulle vara {next}, men stavarna är från 1 till {longest}.\nAvsluta trappan tidigare."
