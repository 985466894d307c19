equivalent-direction:
  expand: ["förlänga"]
  reduce: ["förkorta"]
  both: ["båda"]
fraction-operation:
  add: ["addition"]
  subtract: ["subtraktion"]
  both: ["båda"]
fraction-relation:
  same: ["samma"]
  multiple: ["en multipel"]
  unlike: ["olika"]
pattern-rule:
  repeat: ["upprepning"]
  staircase: ["trappa"]
growth:
  steady: ["jämn"]
  faster: ["allt snabbare"]
