task:
  title: Arbetsblad
  key: Facit
  key-note: Arbetsbladets kod står nere i högra hörnet.
  version: Version {n}
  example: Exempel
  points: "{n} poäng"
  squares: "{n} rutor"
  squares-one: "{n} ruta"
  rods: "{n} stavar"
  rods-one: "{n} stav"
  left-over: "Blev över:"
  unit: {length: cm, area: cm², volume: cm³}
  scoring: "Poäng: En full figur (1 eller 2 lager) ger {base} poäng plus arean. Om rutor blir tomma börjar du från {base} och tar bort 1 för varje. Om stavar blir över räknar du bara dem: varje ruta i dem är {penalty} poäng."
  scoring-all-in: "Poäng: En full figur (1 eller 2 lager) ger {base} poäng plus arean. Annars: {base} minus de tomma rutorna."
  cards:
    title: Uppgiftskort
    answer: Svar
    printing: Skriv ut dubbelsidigt och vänd längs långsidan. Klipp från framsidan.
  date: Datum
  everyone: Alla
  solved: Lösningar
  own-grade: åk {n}
  two-subjects: "{first} och {second}"
  subject:
    number: tal
    multiplying: multiplikation
    fractions: bråk
    algebra: mönster
    geometry: figurer
    data: kluringar
    packing: packspelet
    capture: rutkampen
    own: uppgifter
