# Names that the fonts cannot print.
letters:
  cannot-print: "Namnet ”{name}” går inte att skriva ut."
  lacking: "Inget typsnitt har de här tecknen: {letters}"
  respell: "Stava om"
  more: "Andra namn som inte går att skriva ut: {count}"
  how: "Stava namnet med andra bokstäver eller lägg till en typsnittsfil (.ttf eller .otf) som har tecknen. Innan dess går lektionen inte att skriva ut."
  add-font: "Lägg till typsnitt"
  no-help: "Tecknen finns inte heller i {file}. Pröva ett annat typsnitt."
