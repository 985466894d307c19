# The colours that a config may name, and the colours of the five shortest rods in each kind of set.
colors:
  white: {value: "#ffffff", also: [valkoinen, valkea]}
  pink: {value: "#f7a8c4", also: [vaaleanpunainen, pinkki]}
  light-blue: {value: "#8fd0f2", also: [vaaleansininen]}
  red: {value: "#dc3a34", also: [punainen]}
  yellow: {value: "#fbd63c", also: [keltainen]}
  light-green: {value: "#9fd66b", also: [vaaleanvihreä]}
  purple: {value: "#8e4fa8", also: [violet, violetti, liila, lila]}
  orange: {value: "#f6993a", also: [oranssi]}
  green: {value: "#2f9152", also: [vihreä]}
  blue: {value: "#2f6fc4", also: [sininen]}
  teal: {value: "#1c8c8c", also: [turquoise, turkoosi]}
  brown: {value: "#8a5a36", also: [ruskea]}
  grey: {value: "#9aa3ab", also: [gray, harmaa]}
  black: {value: "#000000", also: [musta]}
rods:
  hungarian: [white, pink, light-blue, red, yellow]
  cuisenaire: [white, red, light-green, purple, yellow]
