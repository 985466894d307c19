# The keys are explained in en/class-list.yaml.
pupil: [oppilas, oppilaat, opiskelija, opiskelijat, lapsi, lapset, huollettava]
whose: [oppilaan, oppilaiden, opiskelijan, lapsen]
name: [nimi, nimet, koko nimi, näyttönimi]
first: [etunimi, etunimet, etu]
called: [kutsumanimi]
last: [sukunimi, suku]
and: [ja]
level: [taso, vaikeustaso, vaikeus, tasoryhmä]
table: [pöytä, pöytäryhmä, pöytäkunta, ryhmä, pienryhmä]
language: [kieli, äidinkieli, kotikieli]
support: [tuki, tuet, tuen tarve, tukitoimet]
adult: [huoltaj, vanhem, äiti, isän, yhteyshenkilö, opettaj]
labels:
  ["*luokka", luokan, lk, "*ryhmä", "*koulu", "*opettaja", nimilista, oppilaslista, luokkalista, osallistujalista,
   "*luettelo", oppilaat, oppilasta, oppilaita, yhteensä, yht, keskiarvo, mediaani, lukumäärä, päivämäärä, pvm,
   "*pisteet", tulostettu, päivitetty, lukuvuosi, sivu, pöytä, pojat, tytöt, poissa]
maybe-labels: [lista, summa, ka, syksy, kevät, viikko]
staff: [opettaja, ohjaaja, avustaja, henkilökunta, omistaja]
nothing: [ei, ei mitään, ei ole]
truth-values: [tosi, epätosi]
