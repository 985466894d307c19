name: [spegelbild]
wording:
  prompt: Den streckade linjen är en spegel. Rita den andra halvan.
  prompt-area: Den streckade linjen är en spegel. Rita den andra halvan. Hur många rutor blir det totalt?
  unit: rutor
  working: Varje ruta är lika långt från linjen som sin spegelbild. {sum}
keys:
  shape:
    label: Färdig halva
    help: "Eleven ritar dess spegelbild."
  axis:
    label: Symmetrilinje
    help: "Den går längs den här sidan av halvan."
  squares:
    label: Rutor i halvan
    help: "Hela figuren har dubbelt så många."
  with-area:
    label: Fråga efter arean
    help: "Eleven räknar också hela figurens rutor."
  true-size:
    label: Verklig storlek
    help: "Rutorna är 1 cm i alla årskurser, så att stavarna passar."
problems:
  too-large: "Halvan är mer än {most} rutor bred eller hög, så spegelbilden skulle inte rymmas.\nRita en mindre."
  too-many: "En lottad halva har högst {most} rutor.\nVälj färre, eller rita halvan själv."
