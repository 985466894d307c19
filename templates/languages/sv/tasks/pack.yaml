name: [fyll figuren, packa]
wording:
  prompt: Fyll figuren med de här stavarna. Rita din lösning.
  prompt-young: Fyll med de här stavarna. Rita.
  answer: Till exempel
  answer-one: Enda lösningen
  ways: "Det finns fler lösningar, sammanlagt {n}."
  many: "Det finns fler lösningar, sammanlagt minst {n}."
  others: Det finns fler lösningar.
problems:
  too-large: "Uppgiften har {size} rutor att fylla, men kan ha högst {most}.\nVälj en mindre figur eller färre stavar."
  sizes-differ: "Stavarnas volym är {volume}, men figurens area är {area}.\nGör dem lika, eller lämna stavarna eller figuren tom."
  no-solution: "Stavarna har rätt volym, men de fyller inte figuren hur de än läggs.\nByt en lång stav mot kortare, eller ändra figuren."
