die:
  label: Tärning
  help: En egen tärning.
  keys:
    faces:
      label: Sidor
      help: "Tal, ord eller bildfiler (PNG, JPEG, SVG): 4, 6, 8, 10, 12 eller 20 stycken, eller 2–24 på ett lyckohjul. Den första är mitt emot den sista. `d12` betyder talen 1–12."
    name: {label: Namn, help: Skrivs bredvid tärningen.}
    color: {label: Färg, help: Sidornas färg.}
setup:
  keys:
    columns: {label: Bredd i rutor, help: Så många rutor bred är vardera halvan.}
    rows: {label: Höjd i rutor, help: Rutor från hemraden till mittlinjen.}
    mode:
      label: Sätt att vinna
      help: "Hur man vinner spelet. Om du inte väljer får spelbladet rutor att kryssa för, och poängkollen utgår från ”Kör inte fast”."
    exact-rule:
      label: När det inte ryms
      help: "Regeln som gäller i ”Över om det ryms” när det sista blocket inte ryms över linjen."
    dice:
      label: Tärningar
      help: "Två valfria tärningar eller lyckohjul med tal från 0 till 24, till exempel `d8, d12`. Mallarna, reglerna, sannolikheterna och poängkollen följer dem."
dice:
  label: Tärningar
  help: Tärningar att klippa och vika, klistermärken för tomma tärningar eller lyckohjul.
  keys:
    dice:
      label: Vilka tärningar
      help: "Packspelets fem, en vanlig tärning, tärningarna till lektionens spelblad eller dina egna. Specialtärningarna är spelbladens utom de vanliga."
    style:
      label: Hur de görs
      help: "En mall att klippa och vika, klistermärken för en tom tärning eller ett lyckohjul för penna och gem. Lyckohjulet går snabbast."
    size:
      label: Storlek
      help: "Den längsta kanten. På ett lyckohjul avståndet från mitten till kanten, och om du inte väljer så stort som ryms."
    split:
      label: Skriv ut en stor kub i delar
      help: En kub som är för stor för pappret kommer i två, tre eller sex delar som limmas ihop.
    marks:
      label: Prickar eller siffror
      help: "Om du inte väljer får en kub med talen 0–6 prickar och andra tärningar siffror. Prickar finns upp till 9."
rods:
  label: Pappersstavar
  help: Stavar att klippa ut, för en klass som saknar riktiga.
  keys:
    lengths:
      label: Vilka stavar
      help: Packspelets fem, så många att de räcker till alla kast, eller alla tio färger.
    cell: {label: Stavens bredd, help: Använd samma mått som på spelplanernas rutor.}
    sets: {label: Satser, help: "Antalet spelares satser i ett exemplar. Tre av spelets satser ryms på en A4."}
ready:
  dice: {label: Tärningar, help: Packspelets fem tärningar att klippa och vika.}
  spinners: {label: Lyckohjul, help: "Packspelets fem tärningar på en sida, utan att klippa eller limma."}
  many-sided-dice: {label: Mångsidiga tärningar, help: "Tärningar med 4, 8, 10, 12 och 20 sidor."}
  big-die: {label: En stor tärning, help: "En kub på 15 cm i sex delar, att visa för hela klassen."}
  rods: {label: Pappersstavar, help: Stavar att klippa ut.}
