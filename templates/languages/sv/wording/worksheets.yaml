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
  scoring: "Poäng: En full figur (1 eller 2 lager) ger {base} poäng plus arean. Tomma rutor i de använda lagren tas bort från {base}. Om stavar blir över får du bara {penalty} poäng för varje ruta i dem."
  scoring-all-in: "Poäng: En full figur (1 eller 2 lager) ger {base} poäng plus arean. Annars: {base} minus de tomma rutorna."
  cards:
    title: Uppgiftskort
    answer: Svar
    printing: Skriv ut dubbelsidigt och vänd längs långsidan. Klipp från framsidan.
  area:
    prompt: Hur stor är figurens area? Räkna rutorna.
    prompt-young: Hur många rutor?
    prompt-cm: Tänk att en ruta är 1 cm². Hur stor är figurens area?
    caption: Area
    unit: rutor
    working: "Rad för rad: {sum} = {n}"
  perimeter:
    prompt: Hur lång är omkretsen? Räkna rutornas sidor runt figuren.
    prompt-holes: Hur lång är omkretsen? Räkna rutornas sidor runt figuren och runt hålen.
    prompt-cm: Tänk att rutans sida är 1 cm. Hur lång är figurens omkrets?
    holes-too: Räkna också med hålens kanter.
    caption: Omkrets
    unit: rutsidor
    working: "Sidor uppåt, åt höger, neråt och åt vänster: {sum}"
  volume:
    prompt: Tärningarna visar hur många stavar du får. Hur stor är deras volym?
    prompt-rods: En liten kub har volymen 1. Hur stor är stavarnas volym sammanlagt?
    prompt-cm: En liten kub är 1 cm³. Hur stor är stavarnas volym sammanlagt?
    caption: Volym
  pack:
    prompt: Fyll figuren med de här stavarna. Rita din lösning.
    prompt-young: Fyll med de här stavarna. Rita.
    full: Alla stavar ryms.
    answer: Till exempel
    answer-one: Enda lösningen
    ways: "Det finns fler lösningar, sammanlagt {n}."
    many: "Det finns fler lösningar, sammanlagt minst {n}."
    others: Det finns fler lösningar.
  fits:
    prompt: Ryms alla de här stavarna i figuren i ett lager?
    tick-yes: ja
    tick-no: nej
    "yes": Volym {volume}, area {area}. Stavarna ryms så här.
    wrong-shape: Volym {volume}, area {area}, men i den här formen ryms högst {most}.
    too-much: Volymen {volume} är större än arean {area}.
  score:
    prompt: Hur många poäng ger den här packningen? Visa hur du räknar.
    caption: Poäng
  choose:
    prompt: Vilken figur ger flest poäng med det här kastet? Använd ett eller två lager.
    prompt-one-layer: Vilken figur ger flest poäng med det här kastet?
  mistake:
    prompt: Poängen är felräknade. Hitta felet och rätta det.
    caption: Rätt poäng
    brief: "Fel: {wrong}. Rätt: {right}."
    why:
      both-layers: Arean räknas bara en gång, också med två lager.
      perimeter: Omkretsen adderades i stället för arean.
      rods-for-area: Antalet stavar adderades i stället för arean.
      area-miscounted: Arean var felräknad.
      added: De tomma rutorna adderades fast de ska subtraheras.
      lower-layer-only: De tomma rutorna i övre lagret glömdes bort.
      empty-doubled: En tom ruta kostar bara en poäng.
      whites-as-empty: De vita stavarna räknades som tomma rutor.
      from-area: De tomma rutorna subtraherades från arean.
      empty-miscounted: De tomma rutorna var felräknade.
      rods-for-volume: Det är längden som blev över som räknas, inte antalet stavar.
      base-too: När stavar blir över får man inga pluspoäng.
      empty-too: När stavar blir över räknas inte de tomma rutorna.
      left-miscounted: Längden som blev över var felräknad.
      left-forgotten: Stavarna som blev över glömdes bort.
      left-doubled: Stavarna som blev över subtraherades två gånger.
  cover:
    prompt: Hur många gånger ryms en {color} stav i figuren?
  compare:
    prompt: Vilken figur är störst? Gissa och räkna.
    guess: Jag gissar
    checked: Störst är
    brief: "{letter} är störst."
  measure:
    prompt: Räkna ut arean med hjälp av måtten. Visa hur du räknar.
  draw:
    area: Rita en figur med {n} rutor.
    area-cm: Rita en figur med arean {n} cm².
    both: Rita en figur med {n} rutor och omkretsen {perimeter}.
    both-cm: Rita en figur med arean {n} cm² och omkretsen {perimeter} cm.
    same-area-cm: Rita en figur med lika många rutor men med omkretsen {n} cm.
    same-area: Rita en figur med lika många rutor men med omkretsen {n}.
    answer: Till exempel
    area-working: "Area: {sum}."
    perimeter-working: "Omkrets: {sum}."
  train:
    prompt: Hur lång är raden av stavar?
    prompt-lines: Lägg alla stavar i en rad. Hur lång blir raden?
    caption: Längd
  bond:
    prompt: Vilken stav fattas?
    caption: Stavens längd
    brief: "{sum}. Längden som fattas är {n}."
  trains:
    prompt: Hur många olika rader med längden {n} kan du lägga av färgerna?
    prompt-cm: Hur många olika rader på {n} cm kan du lägga av färgerna?
    note: Använd en färg hur ofta du vill eller inte alls. En annan ordning är en annan rad.
    unit: rader
    answer: "{n} rader"
    answer-one: "{n} rad"
    working: "Stavarna och på hur många sätt de kan ordnas: {sum}"
  blocks:
    prompt: Du kastade så här. Rita {n} block av den storleken, alla med olika form.
    prompt-one: Du kastade så här. Rita {n} block av den storleken.
    answer: Block med {n} rutor
    working: "{first} + {second} = {n}. Alla block som sitter ihop sida mot sida duger, till exempel de här."
  legal:
    prompt: Du kastade så här. Vilket prickigt block får du rita?
    yours: De ljusa rutorna är dina, och den nedersta raden är din hemrad.
    yours-crossed: Rutorna med kryss är dina, och den nedersta raden är din hemrad.
    rule: Blocket tar så många tomma rutor som du kastade, sida mot sida. Det har en ruta på hemraden eller rör vid dina rutor. Då räcker ett hörn.
    rule-edge: Blocket tar så många tomma rutor som du kastade, sida mot sida. Det har en ruta på hemraden eller en sida mot dina rutor. Ett hörn räcker inte.
    brief: "{n} rutor i ett stycke."
  winning-throws:
    exact: Bara de tomma rutorna är kvar av din halva. Du måste fylla dem exakt. Med vilka kast vinner du nu?
    overshoot: Bara de tomma rutorna är kvar av din halva. Du får gå över mittlinjen. Med vilka kast vinner du nu?
    line: mittlinje
    order: "Du kastar de här två tärningarna. {first} + {second} och {second} + {first} är två olika sätt."
    every-pair: Du kastar de här två tärningarna. Varje par av sidor är ett eget sätt.
    sums: Vinnande summor
    chance: Sätt att få dem
    of: av {n}
    working: "Lediga rutor: {free}. Vinnande summor: {sums}. Antal sätt: {ways}."
  tally:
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
