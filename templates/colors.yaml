# The colours that a config may name, and the colours of the ten rods in each kind of set, shortest first.
colors:
  white: "#ffffff"
  pink: "#f7a8c4"
  light-blue: "#8fd0f2"
  red: "#d9372f"
  yellow: "#fbd63c"
  light-green: "#9fd66b"
  purple: "#8e4fa8"
  orange: "#f6993a"
  green: "#2f9152"
  blue: "#2f6fc4"
  teal: "#1c8c8c"
  brown: "#8a5a36"
  grey: "#9aa3ab"
  black: "#000000"
  dark-red: "#8c1c2b"
  dark-blue: "#1f3a8a"
  dark-green: "#1d6b3c"
rods:
  hungarian: [white, pink, light-blue, red, yellow, purple, black, dark-red, dark-blue, orange]
  cuisenaire: [white, red, light-green, purple, yellow, dark-green, black, brown, blue, orange]
