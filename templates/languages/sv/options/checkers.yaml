score:
  label: Poängblankett
  help: "En poängblankett på papper, och samma blankett som PDF-formulär och webbsida som granskar poängen."
  keys:
    game:
      label: Spel
      help: "Vilket spel poängen gäller. Poängkollen känner till lektionens spelplaner eller spelblad."
    players:
      label: Spelare på en blankett
      help: "I Packspelet. Om du inte väljer ryms hela gruppen på sin blankett."
    games:
      label: Spel på en blankett
      help: "I Rutkampen. På webbsidan ryms fler om spelarna fortsätter."
    checker:
      label: Poängkoll för pekplatta och dator
      help: "Gör också en webbsida och ett PDF-formulär som granskar varje omgång."
    paper-checker:
      label: Granskningssteg på pappret
      help: "Skriver ut stegen för att granska poängen för hand."
record:
  keys:
    version: {label: Version, help: Filens format.}
    game: {label: Spel, help: Vilket spel.}
    language: {label: Språk, help: Förklaringarnas språk.}
    title: {label: Rubrik, help: För eget bruk.}
    notes: {label: Anteckningar, help: För eget bruk.}
    id:
      label: Spelets kod
      help: "HTML-poängkollen skriver den. Av flera protokoll med samma kod räknas bara det senast sparade."
    saved: {label: Sparat, help: "När, till exempel 2026-03-01T09:30:00Z."}
    renamed:
      label: Namn rättat
      help: "HTML-poängkollen skriver det. Protokollet ersätter då tidigare med samma `id`, fast namnen skiljer sig."
    namesakes:
      label: Namnar
      help: "De av spelarnas namn som flera elever i klassen har. De räknas inte ihop från olika filer."
packing-record:
  label: Protokoll för Packspelet
  help: Ett spel i Packspelet.
  keys:
    config:
      label: Inställningsfil
      help: "Filen som spelet skrevs ut från: dess spelplaner, elever, tärningar, omgångar och poängräkning."
    rounds:
      label: Omgångar
      help: "Om antalet anges får ingen ha fler, och spelet är slut när alla har så många."
    scoring:
      label: Poängräkning
      help: "Som i en inställningsfil. Om den inte anges gäller inställningsfilens, annars `vanlig`."
    rod-colors: {label: Stavarnas färger, help: Som i en inställningsfil.}
    packing-dice: {label: Tärningar, help: Som i en inställningsfil.}
    figures: {label: Figurer, help: Som i en inställningsfil.}
    boards: {label: Spelplaner, help: "Var och en är en serie eller en lista med figurer. De numreras från 1."}
    players: {label: Spelare, help: Vilka som spelade.}
player-record:
  label: Spelare
  help: En spelare i Packspelet.
  keys:
    name: {label: Namn, help: Spelarens namn.}
    board:
      label: Spelplan
      help: "Ett nummer från `boards` eller `config`, en elevs namn eller en spelplans kod från `config`, eller själva spelplanen. Om den inte anges gäller spelarens egen i `config`, annars 1."
    printed:
      label: Står på spelplanen
      help: "Hur man känner igen en spelplan som anges med figurer. HTML-poängkollen skriver det."
    rounds: {label: Omgångar, help: I den ordning de spelades.}
printed-board:
  label: Utskriven spelplan
  help: "Det som står på pappret, för en spelplan vars figurer finns i protokollet."
  keys:
    number: {label: Nummer, help: Spelplanens nummer i sin inställningsfil.}
    id: {label: Kod, help: "För en elevs egen spelplan, som saknar nummer."}
    name: {label: Namn, help: Vems spelplan det är.}
    doubt: {label: Osäkerhet, help: "Vad poängkollen sade, om spelplanen kanske inte är spelarens egen."}
round-record:
  label: Omgång
  help: En omgång för en spelare.
  keys:
    roll: {label: Kast, help: "De fem antalen, vit först."}
    figure:
      label: Figur
      help: "Bokstaven på spelarens spelplan, ett namn eller en form. En omgång behöver den här eller `area`."
    area:
      label: Area
      help: "I stället för `figure` när spelplanen saknas. Då granskas bara uträkningen."
    layers: {label: Lager, help: Hur många lager som användes.}
    left: {label: Blev över, help: Volymen som blev över.}
    claim: {label: Egna poäng, help: Poängen som spelaren skrev.}
    round: {label: Omgång, help: "Omgångens nummer, om en tidigare hoppas över."}
    unfinished:
      label: Halvfärdig
      help: "I stället för `roll`, för en omgång som bara är delvis ifylld. Den ger inga poäng men förbrukar sin `figure`."
    checked:
      label: Kontrollerad
      help: "`false` för en omgång som spelaren inte har kontrollerat. Den ger inga poäng men förbrukar sin `figure`."
capture-record:
  label: Protokoll för Rutkampen
  help: Ett spel eller en match i Rutkampen.
  keys:
    players: {label: Spelare, help: "Två namn. Rad 1 är den första spelarens hemrad."}
    starter: {label: Vem började, help: Vem av dem som kastade först.}
    throws: {label: Kast, help: "När det gäller att fylla sin halva: båda spelarnas kast i tur och ordning."}
    turns: {label: Turer, help: "För alla sätt att vinna: båda spelarnas turer i ordning."}
    games:
      label: Spel
      help: "En match där varje spel har sitt eget spelblad och sätt att vinna. HTML-poängkollen sparar så här."
turn-record:
  label: Tur
  help: En tur i Rutkampen.
  keys:
    throw: {label: Kast, help: Tärningarnas summa.}
    block:
      label: Block
      help: "Rutor och rektanglar, med spelbladets bokstäver och siffror. Utan block står spelaren över."
game-record:
  label: Spel i en match
  help: "Ett spel i en match, så som poängkollen har det."
  keys:
    mode: {label: Sätt att vinna, help: Hur man vinner spelet.}
    columns: {label: Kolumner, help: Halvans bredd i rutor.}
    rows: {label: Rader, help: Rutor från hemraden till mittlinjen.}
    exact-rule: {label: När det inte ryms, help: "Vad som gäller i `overshoot-if-room` när blocket inte ryms."}
    dice: {label: Tärningar, help: Talen på de två tärningarnas sidor.}
    starter: {label: Vem började, help: "Den första spelaren, om inget annat anges."}
    crossed: {label: Först över, help: Avgör i Erövring när båda har lika många rutor.}
    first-throws:
      label: Första spelarens kast
      help: "Till exempel `7 5 9x`, där `x` betyder att blocket inte rymdes."
    second-throws: {label: Andra spelarens kast, help: På samma sätt.}
    first-cells: {label: Första spelarens rutor, help: "I Erövring: så många som spelaren räknade till slut."}
    second-cells: {label: Andra spelarens rutor, help: På samma sätt.}
