mirror-axis:
  right: [oikealla]
  below: [alla]
plane-figure:
  rectangle: [suorakulmio]
  l-shape: [L-kuvio]
  triangle: [kolmio]
  parallelogram: [suunnikas]
  trapezoid: [puolisuunnikas]
  polygon: [muu monikulmio]
building-form:
  wall: [muuri]
  cuboid: [suorakulmainen särmiö]
  steps: [portaat]
  towers: [tornit]
