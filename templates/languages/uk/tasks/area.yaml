name: [Площа]
wording:
  prompt: Яка площа фігури? Полічи клітинки.
  prompt-young: Скільки клітинок?
  prompt-cm: Уяви, що клітинка — це 1 см². Яка площа фігури?
  caption: Площа
  unit: кліт.
  working: "По рядах: {sum}"
