home:
  title: Spela hemma
  letter: "Bästa vårdnadshavare! I skolan spelar vi Packspelet, som övar addition, area och att planera. Låt barnet lära er spelet och räkna allas poäng. Fråga: ”Vilken figur har ungefär lika många rutor som dina stavar?”"
  needs: Ni behöver spelplanen på det andra bladet, en sax, en penna och en vanlig tärning.
  turn: Turas om
  step:
    roll: Kasta tärningen en gång för varje färg. Tabellen visar hur många stavar du tar.
    pack: Packa stavarna i en figur som du inte har använt. En stav som ryms får inte lämnas bort.
    layers: Använd ett eller två lager. Räkna de tomma rutorna i båda.
    one-layer: Stapla inte.
    score: Skriv figurens bokstav och dina poäng nedan. Ge stavarna vidare.
  cut: Klipp ut stavarna.
