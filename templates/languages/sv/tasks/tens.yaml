name: [tiotal och ental]
wording:
  prompt: Vilket tal blir det av tiotalen och entalen?
  drill: Skriv talet.
  tens: "{n} tiotal"
  ones: "{n} ental"
  tens-box: tiotal
  ones-box: ental
  number-box: tal
keys:
  tens:
    label: Tiotal
    help: "Antalet tiostavar."
  ones:
    label: Ental
    help: "Antalet entalskuber. De får vara fler än nio."
  regroup:
    label: Minst tio ental
    help: "Eleven växlar tio av dem till ett tiotal. Om du inte väljer gäller det den svåra nivån."
  ones-first:
    label: Entalen först
    help: "Entalen kommer före tiotalen, så siffrorna kan inte skrivas av i ordning."
problems:
  nothing: "Utan tiotal och ental finns det inget att rita.\nAnge minst ett tiotal eller ental."
  regroup-settled: "Antalet ental, {ones}, stämmer inte med valet ”minst tio ental”.\nUtelämna valet eller ändra antalet ental."
