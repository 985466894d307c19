materials:
  per: {match: For each table of the tournament}
results-chart:
  save: Save the wall chart and diplomas
  lesson: The tournament's lesson
  no-lesson: "None"
  file-name: tournament-results
