name: [fyll figuren, packa]
wording:
  prompt: Fyll figuren med de här stavarna. Rita din lösning.
  prompt-young: Fyll med de här stavarna. Rita.
  answer: Till exempel
  answer-one: Enda lösningen
  ways: "Det finns fler lösningar, sammanlagt {n}."
  many: "Det finns fler lösningar, sammanlagt minst {n}."
  others: Det finns fler lösningar.
