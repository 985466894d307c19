whiteboard:
  title: Vid tavlan
  open: Till tavlan
  leave: Tillbaka
  full-screen: Helskärm
  play: Spela
  rules: Regler
  previous: Föregående
  next: Nästa
  new-game: Nytt spel
  replace: Spelet är inte slut ännu. Vill du börja ett nytt i stället?
  resume: Tillbaka till spelet
  start: Börja
  who-plays: Vilka spelar?
  teams: Antal lag
  team: Lag {number}
  computer: Datorn
  computer-plays: Mot datorn
  roll: Kasta
  roll-now: "{name}, kasta tärningarna!"
  real-dice: Riktiga tärningar
  enter-dice: Tryck på det som varje tärning visar.
  die: Tärning {number}
  reset: Töm
  hint: Tips
  ready: Färdig!
  sheet:
    title: Gå igenom ett blad
    answer: Svar
    task: Uppgift {label}
    go-to: Gå till en uppgift
  packing:
    title: Packspelet
    board-of: "Spelplan: {name}"
    round: Omgång
    round-of: Omgång {round} av {rounds}
    total: Totalt
    pick: "{name}, välj en figur."
    guess: Vilken figur skulle du välja? Se sedan vad datorn gör.
    watch: Datorn packar sina stavar.
    used: "använd, poäng: {points}"
    pack: Dra stavarna till figuren. Där vrider du en stav genom att trycka på den.
    layer-1: undre lagret
    layer-2: övre lagret
    lies-across: "{name}, vågrätt från rad {row}, kolumn {column}, lager {layer}"
    lies-down: "{name}, lodrätt från rad {row}, kolumn {column}, lager {layer}"
    turn: Vrid
    take-out: Ta bort
    second-layer: Två lager
    swap: Byt figur
    will-fit: Ryms de?
    pick-rod: Tryck först på en stav och sedan på en ruta.
    no-room: Staven ryms inte där.
    no-turn: Det finns inte plats att vrida staven.
    fits-nowhere: Den här staven ryms ingenstans.
    held-back: Det går att få in mer i figuren. Du får inte lämna bort en stav som ryms.
    outlook:
      all-in: Alla stavar är i figuren!
      fits: Ja, resten ryms också!
      needs-layer: Resten ryms inte i det här lagret, men nog i två lager.
      blocked: Så här ryms inte resten.
      never: Resten ryms inte här. Också i den bästa packningen blir något över.
      fullest: Resten ryms inte här. Den här figuren kan inte ge fler poäng.
    hint-in: Pröva den markerade platsen.
    hint-out: Ta bort den markerade staven.
    lay-hinted: Lägg staven i tipset
    count: Hur många poäng blir det? Räkna tillsammans.
    claim: Vårt svar
    minus: Plus eller minus
    rub-out: Sudda
    reveal: Visa
    right: Rätt!
    wrong: Inte {claim}.
    gets: "{name} får {points} poäng."
    own: Den här packningen
    best: Bästa packningen
    figure: Figur {letter}
    was-best: Den här figuren kan inte ge fler poäng. Här är en lika bra packning.
    best-here: Det här är den bästa packningen i figuren.
    best-on: Det här är den bästa packningen i figur {letter}.
    better: Figur {letter} hade gett {points} poäng.
    none-better: Ingen annan ledig figur hade gett mer.
  capture:
    title: Rutkampen
    mode: Sätt att vinna
    half: Egen halva
    again: Spela igen
    home: "Hemrad: {name}"
    grid: Rutnätet. Flytta med piltangenterna och färglägg en ruta med mellanslag.
    square-free: Rad {row}, kolumn {column}, ledig
    square-taken: Rad {row}, kolumn {column}, tagen
    square-coloured: Rad {row}, kolumn {column}, färglagd
    draw: "{name}, färglägg {n} rutor i ett stycke."
    draw-one: "{name}, färglägg {n} ruta."
    can-win: "{name}, med {n} kan du vinna! Täck alla dina lediga rutor."
    free: Du har {n} lediga rutor.
    free-one: Du har {n} ledig ruta.
    turn-passes: "Nästa: {name}."
    tally: Kastade summor
    times: "{n} gånger"
    times-one: "{n} gång"
    expected: så många blir det i medeltal
    fault:
      wrong-size: Du kastade {sum}, men du har färglagt {count}.
      block-in-pieces: Blocket är i bitar. Rutorna ska sitta ihop sida mot sida.
      loose-block: Blocket är löst. Börja på din hemrad eller rör vid dina egna rutor.
      loose-link: Blocket är löst. Börja på din hemrad eller fortsätt från sidan av en egen ruta.
      cell-taken: Den rutan är redan tagen.
      crosses-the-line: Du får inte gå över mittlinjen ännu. Håll dig på din egen halva.
      leaves-own-free: Du får gå över linjen bara om du täcker alla dina egna lediga rutor.
print:
  slides: Bildspel
  slides-help: "För projektorn: först uppgiften och sedan svaret."
