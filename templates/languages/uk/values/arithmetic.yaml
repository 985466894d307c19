bridge-steps:
  split: [розклад]
  ten: [десяток]
  none: [немає]
times-layout:
  row: [ряд]
  rectangle: [прямокутник]
