# Färgerna står i den form som passar ”en … stav” och ”en … tärning”.
color:
  white: vit
  pink: rosa
  light-blue: ljusblå
  red: röd
  yellow: gul
  light-green: ljusgrön
  purple: violett
  black: svart
  dark-red: mörkröd
  dark-blue: mörkblå
  dark-green: mörkgrön
  orange: orange
  brown: brun
  blue: blå

dice:
  title: Tärningar
  stickers-title: Klistermärken för tärningar
  spinners-title: Lyckohjul
  net: Klipp längs heldragna linjer. Vik längs streckade. Limma flikarna på insidan.
  parts: Klipp och vik. Limma varje flik under kanten med samma bokstav.
  step:
    cut: Klipp ut.
    fold: Vik vid strecken.
    glue: Limma flikarna.
    match: Limma flik A mot kant A.
    close: Stäng locket.
  stickers: Klipp ut märkena. Klistra det första mitt emot det sista, det andra mitt emot det näst sista och så vidare.
  corner-stickers: På en fyrsidig tärning klistrar du samma tal runt samma hörn.
  spinner: Lägg ett gem i mitten och håll det på plats med pennspetsen. Knäpp till gemet. Stannar det på en linje knäpper du på nytt.
rods:
  title: Färgstavar
  lead: Klipp ut stavarna. En sats räcker åt en spelare, vad kastet än blir.
  all-lead: Klipp ut stavarna. Talet visar hur lång staven är.
