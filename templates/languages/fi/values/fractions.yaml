equivalent-direction:
  expand: ["laventaminen"]
  reduce: ["supistaminen"]
  both: ["molemmat"]
fraction-operation:
  add: ["yhteenlasku"]
  subtract: ["vähennyslasku"]
  both: ["molemmat"]
fraction-relation:
  same: ["samannimiset"]
  multiple: ["toinen monikerta"]
  unlike: ["erinimiset"]
pattern-rule:
  repeat: ["toistuva jakso"]
  staircase: ["portaat"]
growth:
  steady: ["tasainen"]
  faster: ["kiihtyvä"]
