materials:
  per: {match: För varje bord i turneringen}
results-chart:
  save: Spara resultattavlan och diplomen
  lesson: Turneringens lektion
  no-lesson: "Ingen"
  file-name: turneringsresultat
