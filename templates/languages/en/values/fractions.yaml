equivalent-direction:
  expand: ["to smaller parts"]
  reduce: ["to larger parts"]
  both: ["both"]
fraction-operation:
  add: ["adding"]
  subtract: ["subtracting"]
  both: ["both"]
fraction-relation:
  same: ["the same"]
  multiple: ["one a multiple"]
  unlike: ["unlike"]
pattern-rule:
  repeat: ["a block that repeats"]
  staircase: ["a staircase"]
growth:
  steady: ["steady"]
  faster: ["faster and faster"]
