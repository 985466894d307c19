# Sidans ram, rutpappret, tabellen för en tärning, reglerna, spelbladet och lärarens sida.
scale-check: "Strecken är lika långa som en gul stav: 5 cm. Skriv ut i 100 %."
scale-check-plain: "Vartdera strecket är 5 cm. Skriv ut i 100 %."
units: mm cm dm m km  # skrivs med små bokstäver också på en sida med stora bokstäver
grid:
  title: Rutpapper
  cell: Rutans sida är {size}.
  triangle: Triangelns sida är {size}.
conversion:
  title: Spela med en tärning
  lead: Kasta en vanlig tärning en gång för varje färg. Sök ditt kast högst uppe. På färgens rad ser du hur många stavar du får.
  corner: Du kastar
  example: "Exempel: Du kastar {throw} för {color} stav. Ta {n} stavar."
  example-one: "Exempel: Du kastar {throw} för {color} stav. Ta {n} stav."

rules:
  goal: Mål
  packing:
    title: Regler för Packspelet
    goal: Fyll en figur med dina stavar så exakt du kan.
    intro: "{players}. Alla har en spelplan och en penna."
    players: "{n} spelare"
    players-up-to: 2–{n} spelare
    round: En omgång
    step-title: {throw: Kasta, take: Ta stavarna, pack: Packa, ready: Avsluta, score: Skriv poängen}
    step:
      start: Kasta om vem som börjar. Spela medsols. Turas om att börja.
      throw: Kasta alla tärningar på din tur.
      take: Tärningen visar hur många du får av färgen.
      pack: Välj en oanvänd figur. Håll dig innanför kanten.
      ready: Du får byta figur tills den som kastade sist säger ”Färdig!” och slutar. De andra packar klart. Har du ingen figur? Hen räknar till tio och väljer sedan åt dig.
      score: Skriv dem vid figuren. Nu är den använd.
    ready: Färdig!
    points: Poäng
    area: Arean är antalet rutor i figuren.
    full: {when: "Allt ryms, fullt", rule: "{base} plus arean"}
    empty: {when: "Allt ryms, tomma rutor", rule: "{base} minus de tomma rutorna"}
    left: {when: Stavar blir över, rule: "Bara minuspoäng: {penalty} gånger deras längd"}
    layers:
      heading: "Ett eller två lager? Du får välja."
      single: {when: Ett lager, rule: Stavar som inte ryms blir över.}
      double: {when: Två lager, rule: Räkna tomma rutor i båda.}
    # I stället för fraserna ovan när poängen räknas på det här sättet.
    beginner:
      step: {pack: Håll dig inne i en figur. Stapla inte.}
      result: "{n} poäng"
      area: "Börja från {base}. Du får alltid minst 0."
      full: {rule: Varje ruta ger en poäng till.}
      empty: {rule: Varje tom ruta kostar en poäng.}
      left: {rule: Det gör också varje ruta som blir över.}
    # I stället för fraserna ovan i årskurs 1–2 och med nybörjarpoäng.
    short:
      goal: Fyll en figur med stavar.
      intro: "{players}."
      step:
        start: Kasta i tur och ordning.
        throw: Kasta alla tärningar.
        take: Tärningarna visar hur många.
        pack: Håll dig inne i en figur.
        ready: Den som kastade sist säger så när hen har packat sina stavar. De andra packar klart.
        score: Nu är figuren använd.
      area: ""
      full: {when: Precis fullt, rule: "{base} plus figurens rutor"}
      empty: {when: Tomma rutor, rule: "Ta bort dem från {base}."}
      left: {when: Stavar blir över, rule: "Minus {penalty} för varje ruta"}
      layers:
        single: {rule: ""}
        double: {rule: Räkna de tomma i båda.}
    remember: Så tolkas reglerna  # rubriken för tolkningarna på lärarens sida
    note:
      end: Spela {n} omgångar. Den som får flest poäng vinner.
      end-one: Spela {n} omgång. Den som får flest poäng vinner.
      # De här står på lärarens sida.
      flat: Stavarna ligger ner, längs rutnätet. En övre stav får ligga över ett tomrum.
      bridge: Redan en stav ovanpå ger två lager. Då räknas de tomma rutorna i båda.
      layers: En spelare får nöja sig med ett lager och ta minuspoäng för resten av stavarna.
      hold-back: En stav som ryms i de lager som används får inte lämnas bort.
      holes: Ett hål hör inte till figuren. Spelplanen har en figur för varje omgång.
      tie: Vid lika poäng delas segern.
  capture:
    title: Regler för Rutkampen
    goal:
      exact: Bli först med att fylla din halva exakt.
      overshoot: Bli först med att fylla din halva.
      territory: Gå först över mittlinjen och erövra flest rutor.
      any: Fyll din halva först. I Erövring ska du ta flest rutor.
    intro: 2 spelare, 2 tärningar och pennor i 2 färger.
    setting: Före spelet
    halves: Sitt mitt emot varandra. Din halva är närmast.
    turn: På din tur
    dots: På bilderna är det nya blocket prickigt.
    step-title: {throw: Kasta, draw: Rita ett block}
    step:
      throw: Räkna ihop båda tärningarna.
      draw: Färglägg eller ringa in så många rutor.
      touch: Rör vid dina egna rutor eller använd hemraden. Ett hörn räcker.
      touch-edge: Rita sida mot sida med dina rutor, eller börja på nytt på hemraden.
      pass: Formen är fri, men rutorna ska sitta ihop sida mot sida. Du får stå över bara om blocket inte ryms.
      zero: Kastar du 0 går turen vidare.
    not-allowed: Inte så här
    picture:
      home: Börja på hemraden, närmast dig.
      touch: Bygg vidare
      loose: Blocket får inte ligga för sig.
      pieces: Det får inte vara i bitar.
      own-half: din halva
      other-half: andra halvan
    agree: Välj ett sätt att vinna
    no-room: Ryms inte
    winning: Så vinner du
    aim:
      exact: Fyll din halva exakt. Håll dig på din halva. Är kastet en miss ritar du ingenting.
      fallback: Ryms blocket inte över linjen måste du kasta exakt. Är kastet en miss ritar du ingenting.
      overshoot: Fyll din halva. Bara det sista blocket får gå över mittlinjen.
      territory: Gå först över linjen och erövra flest rutor.
    territory-end: Spela tills ingen får plats.
    last-roll:
      filled: Exakt
      too-big: "Miss: för mycket"
      stranding: "Miss: återvändsgränd"
      example: "{n} kvar, du kastar {roll}."
    miss-example: "{free} kvar, du kastar {throw}. Inga kast ger {rest}."
    miss: Kastet är för mycket om du har färre rutor kvar. Det är en återvändsgränd om inga kast kan fylla rutorna som blir kvar. Båda är missar, och en miss ritas inte.
    fate: {win: Du vinner, skip: Stå över, lose: Du förlorar}
    variant:
      overshoot: "{n} kvar, du kastar {roll}: du vinner."
      overshoot-if-room: Blocket måste rymmas i ett stycke. Annars gäller regel {exact}.
      territory: Gå över när du vill. Du behöver inte fylla din halva först.
      territory-chain: Rita sida mot sida med din kedja. Tar det stopp? Gör en gren eller börja på hemraden.
    short:
      intro: 2 spelare.
      halves: Sitt mitt emot varandra.
      dots: ""
      step:
        throw: Räkna ihop tärningarna.
        draw: Färglägg eller ringa in så många.
        touch: Rör vid dina egna rutor.
        touch-edge: Rita sida mot sida med dina rutor.
        pass: Stå över bara om det inte ryms.
      miss-example: "{free} kvar, du kastar {throw}."
      picture:
        home: Börja på hemraden.
        loose: Inte för sig.
        pieces: Inte i bitar.
      aim:
        exact: Fyll din halva. Gå inte över linjen.
        overshoot: Sista blocket får gå över linjen.
        territory: Gå över först och ta flest rutor.
      territory-end: Spela tills inget ryms.
      last-roll: {too-big: För mycket, stranding: Återvändsgränd}
      variant:
        territory: Gå över när du vill.
        territory-chain: Rita sida mot sida med din kedja.

# Namnet (name) står ensamt. Variantens namn (variant) står under familjens namn.
mode:
  family:
    exact: {name: Exakt träff}
    overshoot: {name: Över linjen}
    territory: {name: Erövring}
  exact-skip:
    name: Exakt träff
    variant: Missa och vänta
    rule: Du vinner när du fyller din halva exakt. Håll dig på din halva. Kastar du för mycket eller hamnar i en återvändsgränd står du över.
  exact-lose:
    name: Missa och förlora
    rule: Du vinner när du fyller din halva exakt. Håll dig på din halva. Kastar du för mycket eller hamnar i en återvändsgränd förlorar du.
  exact-stranded:
    name: Kör inte fast
    rule: Du vinner när du fyller din halva exakt. Håll dig på din halva. Kastar du för mycket står du över. I en återvändsgränd förlorar du.
  overshoot:
    name: Över linjen
    variant: Alltid
    rule: Du vinner när du fyller din halva. Det sista blocket får gå över mittlinjen.
  overshoot-if-room:
    name: Över om det ryms
    variant: Om det ryms
    rule: Du vinner när du fyller din halva. Det sista blocket får gå över mittlinjen om det ryms i ett stycke. Annars gäller {exact}.
  territory:
    name: Erövring
    variant: Grundspel
    rule: Gå först över mittlinjen och erövra flest rutor. Spela tills ingen av er får plats.
  territory-chain:
    name: Erövring med kedja
    variant: Med kedja
    rule: Gå först över mittlinjen och erövra flest rutor. Rita sida mot sida med din kedja, eller börja på nytt på hemraden.

capture:
  title: Spelblad {number}
  named-title: "Spelblad {number}: {title}"
  player-1: Spelare 1
  player-2: Spelare 2
  home-row: hemrad
  tick: Kryssa för ett sätt
  throw: Kast
  free: Kvar
  taken: Tagna
  log:
    rolls: Skriv varje kast i din tabell.
    free: Skriv varje kast och hur många rutor du har kvar.
    taken: Skriv varje kast och hur många rutor du har tagit.
  own-dice: "Tärningarna: ({first}) och ({second})."

teacher:
  title: Till läraren
  facts:
    players: Spelare
    time: Ett spel tar
    lesson: Genomgång och städning
    minutes: cirka {n} minuter
    minutes-one: cirka {n} minut
  prepare: Förberedelser
  teaches: Det här övar spelet
  course: Lektionens gång
  ask: Fråga eleverna
  other-modes: Andra sätt att vinna, till senare lektioner
  readings-lead: De traditionella reglerna lämnar det här öppet. Facit och poängkollen tolkar dem så här.
  scale: Skriv ut i 100 %, inte ”anpassa till sidan”. Mät strecket på 5 cm i arkets hörn.
  packing:
    prepare:
      boards: En spelplan och en penna åt varje elev.
      dice: Färgtärningar till varje bord. Vik och limma dem på förhand.
      one-die: "Om du inte hinner, använd en vanlig tärning och sidan ”{page}”."
      rods: "Färgstavar. En spelare behöver högst: {rods}."
    rod-count: "{color}\u00a0{n}"
    teaches:
      area: "Area och volym: samma antal rutor kan ha många former."
      sums: Att addera stavarnas längder och uppskatta innan man prövar.
      space: Att vrida och passa in bitar i tanken och planera framåt.
      negative: Negativa tal, när stavar blir över.
    course:
      show: Spela en omgång tillsammans med reglerna framme.
      play: Borden spelar {n} omgångar. Tiden ovan är en uppskattning med {minutes} minuter per omgång.
      play-one: Borden spelar {n} omgång. Tiden ovan är en uppskattning med {minutes} minuter per omgång.
      check: Bordsgrannarna granskar varandras poäng. Avsluta med en eller två frågor.
    ask:
      before: "Innan du packar: hur långa är dina stavar sammanlagt? Vilken figur har ungefär så många rutor?"
      range: Hur lite och hur mycket kan tärningarna ge? ({least} och {most} rutor. Ungefär hälften av kasten ger {low}–{high}.)
      shape: Stavarna och figuren har lika många rutor. Ryms stavarna säkert? (Inte alltid. En lång stav behöver en tillräckligt lång rad.)
      layers: När lönar det sig att packa i två lager? (Ofta när stavarna räcker till nästan dubbla arean.)
      save: Vilken figur skulle du spara till sista omgången? Varför?
    beginner: "Nybörjarpoängen är vår egen variant: bara ett lager och alltid minst 0 poäng."
  capture:
    prepare:
      sheets: Ett spelblad, två tärningar och två pennor i olika färg åt varje par.
      mode: Välj på förhand hur man vinner, eller låt paren kryssa för. {easiest} är lättast att börja med.
      one-mode: "Klassen spelar {mode}. {rule}"
    teaches:
      sums: Att addera två tärningar och hålla räkning på rutorna med addition eller subtraktion.
      area: "Area: samma antal rutor ger många former."
      chance: "Sannolikhet: vilka summor som kommer ofta och vilka sällan."
      plan: Att planera, så att det inte blir en lucka där inget ryms.
    course:
      show: Spela några turer mot klassen med reglerna framme.
      play: Vardera spelaren har cirka {n} turer. Tiden ovan är en uppskattning med {seconds} sekunder per tur.
      check: Låt den andra börja och spela på nytt. Avsluta med en eller två frågor.
    ask:
      shapes: Hur många olika block kan man göra av 4 rutor? (5, om vridna och speglade räknas som samma.)
      likely: Vilken summa kommer oftast? ({sums}, i {ways} kast av {all}.)
      likely-several: Vilka summor kommer oftast? ({sums}, var och en i {ways} kast av {all}.)
      exact: Hur många rutor vill du helst ha kvar på slutet? Varför?
      territory: Lönar det sig att bygga en bred mur eller en smal stig? Varför?
      fair: Är det en fördel att börja? Hur kan vi ta reda på det?
    reading:
      joined: Blockets rutor sitter ihop sida mot sida. Det har en ruta på hemraden eller rör vid spelarens egna rutor.
      corner: Ett hörn räcker.
      edge: I 3b måste det ligga sida mot sida med dem.
      pass: En spelare får stå över bara om blocket inte ryms någonstans.
      cross: I 2a och 2b går bara det vinnande blocket över linjen, och det täcker spelarens alla lediga rutor.
      stuck: Om ingendera längre kan fylla sin halva blir det oavgjort.
      territory: Erövring tar slut när ingendera får plats, två turer i följd. Antalet rutor avgör. Vid lika antal vinner den som först gick över mittlinjen.
