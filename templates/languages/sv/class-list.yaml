# The keys are explained in en/class-list.yaml.
pupil: [elev, elever, eleverna, studerande, barn]
whose: [elev, elevens, elevernas, barnets]
name: [namn, fullständigt namn, hela namnet, visningsnamn]
first: [förnamn, för]
called: [tilltalsnamn]
last: [efternamn, släktnamn, familjenamn, efter]
and: [och]
level: [nivå, svårighetsgrad, svårighet, nivågrupp]
table: [bord, bordsgrupp, bordsnummer, grupp, smågrupp]
language: [språk, modersmål, hemspråk, förstaspråk]
support: [stöd, stödbehov, behov av stöd, stödåtgärder, anpassningar]
grade: [årskurs, åk]
role: [roll]
adult: [vårdnadshavar, förälder, föräldr, målsman, mamma, pappa, kontaktperson, lärar]
labels:
  [klassen, klasslista, namnlista, elevlista, deltagarlista, "*förteckning", årskurs, åk, skola, grundskola, folkskola,
   "*skolan", "*lärare", grupp, elever, totalt,
   sammanlagt, medeltal, medelvärde, standardavvikelse, datum, "*poäng", utskriven, uppdaterad, läsår, pojkar, flickor,
   frånvarande, snitt, genomsnitt]
maybe-labels: [klass, antal, bord, sida, summa, höst, hösttermin, vårtermin, vecka]
dates:
  [måndag, tisdag, onsdag, torsdag, fredag, januari, februari, mars, maj, juni, juli, augusti, oktober]
members: [medlem, deltagare]
staff: [organisatör, lärare, klasslärare, speciallärare, handledare, assistent, skolgångsbiträde, personal, ägare]
nothing: [nej, inget, ingen]
truth-values: [sant, falskt]
