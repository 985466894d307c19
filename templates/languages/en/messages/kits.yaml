problem:
  nothing-to-print: "There is nothing to print, since the lesson has only ordinary dice.\nGive a capture sheet dice of your own, or use “dice: ordinary”."
  match-needs-tournament: "“per: match” follows a tournament's seating, and the lesson has no tournament.\nAdd a material of the kind “tournament”, or use “per: group”."
  chart-name: "The wall chart needs games to read, and a name of its own that ends in .pdf.\nFor example: rodprint score FOLDER --chart results.pdf --lesson tournament.yaml"
  chart-tables-missing: "No results were found for: {tables}.\nThe places and diplomas do not count those games. Add their files, and save the chart again."
  chart-unfinished: "Games that are not over: {files}.\nThe places and diplomas count only the rounds played. Save the results again when the games are over."
  nobody-has-played: "No game has any points yet, so there is nothing to put on the chart.\nSave the results again when the games have been played."
