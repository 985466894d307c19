materials:
  per: {match: На кожен стіл турніру}
results-chart:
  save: Зберегти таблицю та грамоти
  lesson: Урок із турніром
  no-lesson: "Немає"
  file-name: результати-турніру
