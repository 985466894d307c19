name: [för statistik över kast, statistik]
wording:
  prompt: Kasta båda tärningarna {n} gånger och dra ett streck för varje summa. Räkna sedan hur många gånger varje summa finns i additionstabellen.
  prompt-fill: Kasta båda tärningarna {n} gånger och dra ett streck för varje summa. Fyll sedan i additionstabellen och räkna hur många gånger varje summa finns där.
  prompt-no-table: Kasta båda tärningarna {n} gånger och dra ett streck för varje summa. Fundera sedan ut på hur många sätt man kan få varje summa.
  sum: Summa
  marks: Streck
  count: Jag fick
  theory: Väntat antal
  ways: Antal sätt
  compare: Vilken summa skiljer sig mest från det väntade? Hur mycket?
  compare-commonest: Vilken summa fick du oftast? Vilken summa kan man få på flest sätt?
  answer: Väntat antal
  working: Elevens egna antal blir sammanlagt {n}.
  in-all: "{n} kast"
keys:
  dice:
    label: Tärningar
    help: "Sidorna på var och en av de två. Annars samma som i Rutkampen."
