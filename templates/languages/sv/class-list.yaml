# The keys are explained in en/class-list.yaml.
pupil: [elev, elever, eleverna, studerande, barn]
whose: [elev, elevens, elevernas, barnets]
name: [namn, fullständigt namn, hela namnet, visningsnamn]
first: [förnamn, för]
called: [tilltalsnamn]
last: [efternamn, släktnamn, familjenamn, efter]
and: [och]
level: [nivå, svårighetsgrad, svårighet, nivågrupp]
table: [bord, bordsgrupp, grupp]
language: [språk, modersmål, hemspråk]
support: [stöd, stödbehov, anpassningar]
adult: [vårdnadshavar, förälder, föräldr, målsman, mamma, pappa, kontaktperson, lärar]
labels:
  [klassen, klasslista, namnlista, elevlista, årskurs, åk, skola, grundskola, folkskola, "*skolan", "*lärare", grupp, elever, totalt,
   sammanlagt, medeltal, medelvärde, datum, "*poäng", utskriven, uppdaterad, läsår, pojkar, flickor, frånvarande]
maybe-labels: [klass, antal, bord, sida, summa, höst, vecka]
staff: [lärare, handledare, assistent, personal, ägare]
nothing: [nej, inget, ingen]
