name: [Власне завдання]
wording:
  no-answer: Власна відповідь учня
keys:
  lines:
    label: Рядків
    help: "Для запису."
