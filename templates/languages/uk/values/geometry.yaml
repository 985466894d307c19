mirror-axis:
  right: [праворуч]
  below: [знизу]
plane-figure:
  rectangle: [прямокутник]
  l-shape: [кутик]
  triangle: [трикутник]
  parallelogram: [паралелограм]
  trapezoid: [трапеція]
  polygon: [інший многокутник]
building-form:
  wall: [стіна]
  cuboid: [прямокутний паралелепіпед]
  steps: [сходи]
  towers: [вежі]
