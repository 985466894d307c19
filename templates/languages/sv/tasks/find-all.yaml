name: [hitta alla]
wording:
  prompt: Rita alla olika figurer med {n} rutor.
  rules: Rutorna sitter ihop sida mot sida. En vriden eller vänd figur är samma figur.
  shown: Räkna också med det som redan är ritat.
  caption: "Olika figurer:"
  why: Hur vet du att du har hittat alla?
  reason: "Utgå till exempel från den längsta raden och pröva de andra rutorna på varje plats: {groups}."
  group: "{n} med en rad på {length}"
keys:
  area:
    label: Rutor i en figur
    help: "Tre rutor ger 2 figurer, fyra ger 5 och fem ger 12."
  shown:
    label: Färdigt ritade
    help: "Så många figurer skrivs ut som en början."
  true-size:
    label: Verklig storlek
    help: "Rutorna är 1 cm i alla årskurser, så att stavarna passar."
problems:
  all-shown: "Det finns bara {count} figurer med {area} rutor, så ingen skulle bli kvar att hitta.\nVälj färre färdigt ritade."
