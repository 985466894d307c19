mirror-axis:
  right: [on the right]
  below: [below]
plane-figure:
  rectangle: [a rectangle]
  l-shape: [an L shape]
  triangle: [a triangle]
  parallelogram: [a parallelogram]
  trapezoid: [a trapezoid]
  polygon: [another polygon]
building-form:
  wall: [a wall]
  cuboid: [a cuboid]
  steps: [steps]
  towers: [towers]
