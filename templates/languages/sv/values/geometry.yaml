mirror-axis:
  right: [till höger]
  below: [nedanför]
plane-figure:
  rectangle: [rektangel]
  l-shape: [L-form]
  triangle: [triangel]
  parallelogram: [parallellogram]
  trapezoid: [parallelltrapets]
  polygon: [annan månghörning]
building-form:
  wall: [mur]
  cuboid: [rätblock]
  steps: [trappa]
  towers: [torn]
