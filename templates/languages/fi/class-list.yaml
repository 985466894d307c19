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
grade: [luokka-aste, vuosiluokka]
role: [rooli]
adult: [huoltaj, vanhem, äiti, isän, yhteyshenkilö, opettaj]
labels:
  ["*luokka", luokan, lk, "*ryhmä", "*koulu", "*opettaja", nimilista, oppilaslista, luokkalista, osallistujalista,
   "*luettelo", oppilaat, oppilasta, oppilaita, yhteensä, yht, keskiarvo, mediaani, lukumäärä, päivämäärä, pvm,
   "*pisteet", tulostettu, päivitetty, lukuvuosi, sivu, pöytä, pojat, tytöt, poissa,
   tyttöjä, poikia, kaikki, "*hajonta", maksimi, minimi, painoarvo]
maybe-labels: [lista, summa, ka, syksy, kevät, viikko]
dates:
  [maanantai, tiistai, keskiviikko, torstai, perjantai, "*kuu", "*kuuta"]
members: [jäsen, osallistuja]
staff: [järjestäjä, opettaja, ohjaaja, avustaja, henkilökunta, omistaja]
nothing: [ei, ei mitään, ei ole]
truth-values: [tosi, epätosi]
