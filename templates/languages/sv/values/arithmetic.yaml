bridge-steps:
  split: [uppdelningen]
  ten: [tiotalet]
  none: [inga]
times-layout:
  row: [en rad, rad]
  rectangle: [en rektangel, rektangel]
