versions: {each: [one for each pupil], level: [one for each level], "1": [one for everyone], "2": ["two: A and B"], "3": ["three: A–C"], "4": ["four: A–D"], "5": ["five: A–E"], "6": ["six: A–F"]}
stage: {rods: [rods], pictures: [small pictures], numbers: [bare numbers]}
strand:
  number: [Numbers]
  multiplying: [Multiplying and dividing]
  fractions: [Fractions]
  algebra: [Patterns and unknowns]
  geometry: [Geometry]
  data: [Chance and data]
  games: [The games]
  own: [Your own]
