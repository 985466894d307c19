equivalent-direction:
  expand: ["розширення"]
  reduce: ["скорочення"]
  both: ["обидва"]
fraction-operation:
  add: ["додавання"]
  subtract: ["віднімання"]
  both: ["обидві"]
fraction-relation:
  same: ["однакові"]
  multiple: ["один кратний"]
  unlike: ["різні"]
pattern-rule:
  repeat: ["повторення"]
  staircase: ["сходинки"]
growth:
  steady: ["рівномірне"]
  faster: ["дедалі швидше"]
