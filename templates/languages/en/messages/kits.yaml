problem:
  nothing-to-print: "There is nothing to print, since the lesson has only ordinary dice.\nGive a capture sheet dice of your own, or use “dice: ordinary”."
  match-needs-tournament: "“per: match” follows a tournament's seating, and the lesson has no tournament.\nAdd a material of the kind “tournament”, or use “per: group”."
