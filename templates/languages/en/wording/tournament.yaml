tournament:
  title: Tournament
  match: "game {game}, table {table}"
  seating:
    title: "{title}: seating"
    packing: Find your table for each game, and take your board with you.
    capture: Find your table for each game.
    alone: Whoever is alone at a table plays against the teacher.
    no-repeats: Nobody meets the same opponent twice.
    repeats: Some players meet more than once.
  chart:
    title: "{title}: results"
    packing: Each game's points. The highest total wins.
    capture: Each game's wins. The highest total wins.
  diploma:
    title: Diploma
    packing: The packing game tournament
    capture: The grid capture tournament
    place-1: won first place
    place-2: won second place
    place-3: won third place
    took-part: played well and fairly
    packing-total: "{n} points"
    packing-total-one: "{n} point"
    capture-total: "{n} wins"
    capture-total-one: "{n} win"
    date: Place and date
    teacher: Teacher
