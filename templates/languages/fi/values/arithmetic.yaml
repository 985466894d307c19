bridge-steps:
  split: [hajotelma]
  ten: [kymppi]
  none: [ei mitään]
times-layout:
  row: [jono]
  rectangle: [suorakulmio]
