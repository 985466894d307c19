problem:
  nothing-to-print: "There is nothing to print, since the lesson has only ordinary dice.\nGive a capture sheet dice of your own, or use “dice: ordinary”."
