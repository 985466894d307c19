call:
  drawn: "{name} ritar {throw} och har nu {cells}"
  filled: "{name} kastar {throw} och fyller sin halva"
  zero: "{name} kastar 0 och står över"
  too-big: "{name} kastar {throw}: för mycket, bara {n} rutor är kvar"
  too-big-one: "{name} kastar {throw}: för mycket, bara {n} ruta är kvar"
  stranding: "{name} kastar {throw}: återvändsgränd, inga kast kan fylla de sista {n} rutorna"
  stranding-one: "{name} kastar {throw}: återvändsgränd, inget kast kan fylla den sista rutan"
  no-room: "{name} kastar {throw}: blocket ryms inte"
fault:
  wrong-size: fel antal rutor
  block-in-pieces: inte i ett stycke
  loose-block: rör varken vid hemraden eller de egna rutorna
  cell-taken: täcker en ruta som redan är tagen
  off-the-sheet: går utanför rutnätet
  crosses-the-line: får inte gå över mittlinjen ännu
  miss-drawn: kastet är en miss och får inte ritas
  wrong-pass: blocket ryms, så spelaren får inte stå över
  impossible-roll: tärningarna kan inte ge det här talet
  game-over: spelet var redan slut
ending:
  filled: "{name} fyllde sin halva och vann"
  too-big: "{name} vann: {other} kastade för mycket"
  stranding: "{name} vann: {other} hamnade i en återvändsgränd"
  most-cells: "{name} vann med {cells} rutor mot {fewer}"
  most-cells-one: "{name} vann med {cells} ruta mot {fewer}"
  crossed-first: "{name} gick först över mittlinjen och vann. Båda har {cells} rutor"
  tie: "Oavgjort: båda har {cells} rutor"
  deadlock: "Oavgjort: ingen kan längre fylla sin halva"
  open: "Spelet pågår, rutorna är {first}–{second}"

score:
  title: Poängblankett
  player: Spelare
  board: Spelplan
  round: Omgång
  figure: Figur
  area: Area
  layers: Lager
  left: Längd som blev över
  claim: Mina poäng
  working: Uträkning
  points: Poäng
  total: Totalt
  game: Spel
  sheet: Spelblad
  mode: Sätt att vinna
  starter: Vem började
  crossed: Först över
  won: Vem vann
  wins: Vinster
  throws: Kast
  cells: Tagna rutor
form:
  title: Poängkoll
  packing-lead: Skriv tärningarnas tal, figurens bokstav och antalet lager. Om stavar blev över räknar du ihop deras längder och skriver summan. Skriv till sist dina poäng.
  one-layer-lead: Skriv tärningarnas tal och figurens bokstav. Om stavar blev över räknar du ihop deras längder och skriver summan. Skriv till sist dina poäng.
  capture-lead: Skriv kasten med mellanslag emellan. Sätt x efter kastet om blocket inte rymdes (9x). Spelarna är 1 och 2. 3a och 3b tar slut när ingendera får plats två turer i följd, eller när ni skriver de tagna rutorna.
  board-hint: spelplanens nummer eller kod, eller ägarens namn
  notice: Poängkollen fungerar inte i det här programmet. Öppna filen i Chrome eller Firefox.
  verdict: Poängkollen säger
  winner: Vinnare
  notes: Anteckningar
  wins: "Delad seger: {names}"
  wins-one: "Vinnaren är {names}"
  leads: "I ledningen: {names}"
verdict:
  summary: "Kast {roll}, figur {figure}:"
  right: Rätt!
  best: Bästa resultatet i den här figuren var {best}
  impossible-roll: En {die} tärning har inte talet {count}
  does-not-fit: Stavarna ryms inte i två lager så att {left} blir över
  does-not-fit-one: Stavarna ryms inte i ett lager så att {left} blir över
  too-much: Dina stavar behöver {placed} rutor, men det finns bara {room}. Kolla vad som blev över
  cannot-leave: Dina stavar kan inte ge längden {left}. Kolla vad som blev över
  too-many-layers: Det här spelet har bara ett lager
  figure-reused: Du har redan använt figur {figure}
  wrong-points: Dina poäng ({claim}) stämmer inte
  withheld: "Du lämnade bort en stav som ryms: med den får du {best}"
  unchecked: Det är inte granskat om stavarna ryms
  not-checked: "Omgången har inte kontrollerats på plattan, så den räknas inte ännu"
  unfinished: "Fyll ännu i: {fields}"
  not-a-number: "{fields}: skriv ett heltal"
  not-layers: "Lager: skriv 1 eller 2"
  not-an-area: "Area: skriv ett tal från 1 till {most}"
  no-such-figure: "Figur: skriv en bokstav från A till {last}"
  no-such-board: "Spelplan: skriv ett tal från 1 till {most}, eller namnet eller koden på din spelplan"
  no-such-sheet: "Spelblad: skriv ett tal från 1 till {most}"
  no-such-mode: "Sätt att vinna: skriv 1a, 1b, 1c, 2a, 2b, 3a eller 3b"
  not-a-player: "{fields}: skriv 1 eller 2"
  not-throws: "Kast: skriv tal med mellanslag emellan"
  capture-impossible-roll: "{name}: tärningarna kan inte ge {number}"
  capture-game-over: "{name} kastade {number} fast spelet redan var slut"
  capture-wrong-cells: "{name}: dina kast ger sammanlagt {number} rutor"
  capture-wrong-cells-one: "{name}: dina kast ger sammanlagt {number} ruta"
  capture-too-many-cells: Ni har {number} rutor tillsammans, men spelbladet har bara {most}
board-taken:
  number: Spelplan {number}
  own: Spelplan {id} ({name})
  id: Spelplan {id}
  differs: "{board} används, men {name} fick en annan: {own}"
  not-theirs: "{board} används, men spelaren är {name}"
  namesakes: "{board} är en gissning: namnet har flera. Skriv din spelplans kod"
  guessed: "{board} är en gissning. Skriv namnet eller koden på din spelplan"

screen:
  who-plays: Vilka spelar?
  change-players: Byt spelare
  tap-name: Tryck på era namn i den ordning ni sitter.
  type-name: Skriv era namn i den ordning ni sitter.
  same-players: Samma spelare igen
  who-starts: Vem börjar?
  start: Börja
  standings: Spelare och poäng
  turn: Din tur, {name}
  round-of: Omgång {round} av {rounds}
  round-of-player: "{name}, omgång {round}"
  still-open: "Inte färdiga ännu:"
  ask-roll: Vad kastade du?
  ask-figure: Vilken figur valde du?
  ask-area: Hur många rutor har din figur?
  ask-layers: Hur många lager?
  ask-left: Blev några stavar över? Tryck på dem.
  ask-points: Hur många poäng får du?
  used: använd
  layers: "{n} lager"
  in-figure: I figuren
  left-over: Blev över
  none-left: Inga stavar blev över
  minus: Plus eller minus
  how-to-count: Hur räknar jag poängen?
  check: Granska
  roll-first: Berätta först vad du kastade.
  claim-first: Räkna och skriv först dina poäng.
  points: Du får {n} poäng
  left-length: Längden som blev över är sammanlagt {n}.
  empty-squares: "{n} rutor blev tomma."
  empty-squares-one: "{n} ruta blev tom."
  perfect: Alla stavar rymdes och figuren är full. Arean är {n}.
  better-figure: Figur {figure} var ännu ledig. Den hade gett {n} poäng.
  show-best: Visa den bästa packningen
  hide-best: Göm packningen
  best-here: "Bästa resultatet i figur {figure}: {working}"
  next: "Nästa: {name}"
  roll: Kast
  pick: Välj…
  pick-mode: Välj först ett sätt att vinna.
  nobody: Ingen
  throws-next: "{name}, kasta tärningarna och tryck på summan."
  ask-no-room: "{name}, vilken summa ryms inte?"
  ask-crossing: "{name}, ditt kast {n} duger bara om du kommer över mittlinjen. Finns det plats där?"
  no-room: Ryms inte
  no-room-hint: Om ditt block inte ryms någonstans trycker du först på ”Ryms inte” och sedan på summan.
  it-fits: Det finns plats
  deadlock: Ingen av oss kan bli färdig
  undo: Ångra
  miss-zero: "{name}, du kastade 0."
  miss-too-big: "{name}, ditt kast {throw} är för mycket: du har bara {n} rutor kvar."
  miss-too-big-one: "{name}, ditt kast {throw} är för mycket: du har bara {n} ruta kvar."
  miss-stranding: "{name}, ditt kast {throw} är en återvändsgränd: {n} rutor skulle bli kvar, och inga kast kan fylla dem."
  miss-stranding-one: "{name}, ditt kast {throw} är en återvändsgränd: {n} ruta skulle bli kvar, och inget kast kan fylla den."
  miss-no-room: "{name}, ditt kast {throw} ryms inte."
  turn-lost: Du ritar inget den här gången.
  squares: "{n} rutor"
  squares-one: "{n} ruta"
  counted: Till slut räknade jag
  ask-crossed: Ni har lika många rutor. Gick någon av er först över mittlinjen? Välj vem här nedanför.
  next-game: Spela en gång till
  end-match: Avsluta matchen
  results: Resultat
  back-to-game: Tillbaka till spelet
  save: Spara resultaten
  saved: Sparat som {file}. Ge filen till läraren.
  nothing-to-save: Det finns inga resultat att spara ännu.
  print: Skriv ut
  new-game: Nytt spel
  bring-back: Ta tillbaka förra spelet
  ask-board: "Är det här din spelplan? Jämför med ditt papper."
  my-board: "Ja, den är min"
  other-board: "Jag har en annan spelplan"
  pick-board: "Tryck på den spelplan som finns på ditt papper."
  type-board: "Skriv koden från hörnet av ditt papper i rutan ”Spelplan”."
  new-players: "Nya spelare börjar ett nytt spel. Det förra spelet finns kvar."
  keep-scores: "Vi rättade bara ett namn: behåll våra resultat"
  kept-games: "Tidigare spel"
  moves: "{n} turer"
  moves-one: "{n} tur"
  kept-here: "Den här webbläsaren sparar spelarnas namn och spel, så att de kan tas tillbaka."
  kept-from-file: "Andra filer som öppnas i den här webbläsaren kan kanske läsa dem."
  remove-all: "Radera alla spel och namn"
  ask-remove-all: "Vill du radera alla spel och namn som poängkollen har sparat i den här webbläsaren? De kan inte tas tillbaka."
  not-saved: Den här webbläsaren sparar inte spelet. Ladda inte om sidan.
table: {file: Fil, problems: Anmärkningar, games: Spel, grand-total: Alla spel totalt, place: Placering, turn: Tur, not-over: Spelet är inte slut}
