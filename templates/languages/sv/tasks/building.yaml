name: [kubbygge]
wording:
  prompt: Hur många kuber finns i bygget?
  prompt-cm: Tänk att en kub är 1 cm³. Hur stor är byggets volym?
  unit: kuber
  solid: Inget torn är ihåligt eller gömt.
  plan: Bygg på rutorna. Skriv tornens höjder.
  above: Uppifrån
keys:
  heights:
    label: Höjder
    help: "Tornens höjder rad för rad, den bakersta först. En tom plats är 0."
  form:
    label: Typ av bygge
    help: "Som standard följer det årskursen och nivån."
  plan:
    label: Planritning
    help: "Rutor att bygga på och skriva höjderna i. Standard i årskurs 1 och 2."
problems:
  uneven-rows: "Raderna är inte lika långa.\nSkriv 0 för varje plats utan kuber."
  no-cubes: "Bygget har inga kuber.\nGe minst ett torn en höjd."
  hidden: "Toppen av torn {column} i rad {row} skulle skymmas av högre torn, så eleven kunde inte räkna det.\nDen första raden är längst bak: ställ de höga tornen där."
