class:
  grade: Årskurs
  board: Spelplan
review:
  put-back: "Skriv också ut ”{note}”"
  take-off: "Skriv inte ut ”{note}”"
  doubted: "{n} rader att kontrollera visas först."
  doubted-one: "En rad att kontrollera visas först."
  notes: "Anteckningar bredvid namnen skrivs inte ut om du inte väljer det."
  which-reading: "Är en rad en elev eller två?"
  letters: "Välj andra bokstäver om de ser fel ut"
