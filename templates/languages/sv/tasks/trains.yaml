name: [hur många rader, rader]
wording:
  prompt: Hur många olika rader med längden {n} kan du lägga av färgerna?
  note: Använd en färg hur ofta du vill eller inte alls. En annan ordning är en annan rad.
  unit: rader
  answer: "{n} rader"
  answer-one: "{n} rad"
  working: "Stavarna och på hur många sätt de kan ordnas: {sum}"
  draw-rows: Rita en rad i varje ram. Alla ramar behövs inte.
  draw-sets: Rita varje uppsättning stavar i en ram och skriv på hur många sätt den kan ordnas.
keys:
  whole:
    label: Radens längd
    help: "I rutor."
  lengths:
    label: Stavar
    help: "Längden på varje färg som får användas."
problems:
  color-twice: "En längd finns med två gånger.\nAnge varje längd en gång: eleven får använda den hur ofta som helst."
  no-row: "De här stavarna ger ingen rad med längden {whole}.\nÄndra längden eller lägg till en kortare stav."
  too-many-rows: "Raderna består av {sets} olika uppsättningar stavar, men uppgiften rymmer {most}.\nGör raden kortare, eller ange färre eller längre stavar."
