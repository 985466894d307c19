chart:
  label: Taltavlor
  help: "Hundraruta, tallinje, tiorutor, bråktavla eller multiplikationstabell: ifylld, tom eller med luckor."
  keys:
    style:
      label: Tavla
      help: "Tallinjen och bråktavlan är i stavarnas skala."
    range:
      label: Talområde
      help: "Det första och det sista talet, till exempel 0-20. På en bråktavla är de nämnare. Ett ensamt tal är det sista."
    fill:
      label: Ifyllning
      help: "Med luckor får varje kopia sina egna, och svaren står i facit."
    gaps:
      label: Antal luckor
      help: "En tredjedel av talen, alla tiorutor eller hälften av bråktavlans rader, om du inte väljer."
    label-every:
      label: Tal på tallinjen
      help: "Skriver ut till exempel bara vart femte tal på tallinjen."
    whole:
      label: Längden av en hel
      help: "I centimeter, med en bråktavla för varje längd. Om du inte väljer: 12, 10 och 8, eller 12 med ett talområde."
    orientation:
      label: Papprets riktning
      help: "Tallinjen och en lång bråktavla får liggande papper, om du inte väljer."
grid:
  keys:
    quadrants:
      label: Kvadranter
      help: "I ett koordinatsystem: 1 har inga negativa tal, och 4 har origo i mitten."
    x-range:
      label: Tal på x-axeln
      help: "I ett koordinatsystem, till exempel 0-10 eller -5…5. Så många som ryms, om du inte väljer."
    y-range:
      label: Tal på y-axeln
      help: "I ett koordinatsystem, till exempel 0-10 eller -5…5. Så många som ryms, om du inte väljer."
ready:
  maths-paper:
    label: Mattepapper
    help: "Hundraruta, tallinje, tiorutor, bråktavlor och multiplikationstabell."
