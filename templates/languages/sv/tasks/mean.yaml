name: [medelvärde]
wording:
  prompt: Jämna ut raderna så att alla blir lika långa. Den längden är deras medelvärde.
  prompt-young: Jämna ut raderna. Hur lång blir varje rad?
  drill: Jämna ut längderna. Vad är deras medelvärde?
  bare: Räkna ut medelvärdet.
  caption: Medelvärde
  caption-young: Varje rad
keys:
  lengths:
    label: Längder
    help: "Deras medelvärde måste vara ett heltal."
  count:
    label: Antal rader
    help: "Hur många längder som jämnas ut."
  steps:
    label: Skriv divisionen
    help: "Eleven skriver summan, antalet och medelvärdet."
problems:
  not-whole: "Längdernas summa är {total}, och den räcker inte jämnt till {count} rader.\nTa bort {over} eller lägg till {short}."
