problem:
  board-needs-pick: "Alustalla on {n} kuviota, ja yhdelle alustalle mahtuu {most}.\nLisää ”pick: 6”, jolloin jokainen saa niistä kuusi, tai jätä osa pois."
  pick-too-many: "”pick” pyytää {pick} kuviota, mutta kuvioita on vain {n}.\nLisää kuvioita, pienennä arvoa ”pick” tai ota ”balance” käyttöön."
  pick-too-few: "Alustalle ({name}) kuuluu {n} omaa kuviota, ja se on enemmän kuin ”pick” sallii.\nKirjoita ”pick: {n}” tai poista ”by” osasta kuvioita."
  pick-more-pages: "Osa alustoista ei mahdu yhdelle sivulle.\nPienennä arvoa ”pick” tai käytä suurempaa paperia."
  figures-left-out: "Kaikki kuviot eivät mahdu alustoille. Pois jää {n}.\nSuurenna arvoa ”pick” tai tulosta enemmän alustoja."
  figures-not-kept: "Osa kuvioista ei ole kenenkään alustalla: {n}.\nAlustat säilytettiin, kun luokka muuttui. Arvo uudet tai vaihda ”seed”, niin kaikki kuviot jaetaan."
  by-several: "”{name}” voi olla kuka tahansa näistä oppilaista: {names}.\nKirjoita kohtaan ”by” koko nimi."
  by-nobody: "Luokalla ei ole oppilasta ”{name}”, joten kuvio voi tulla kenen tahansa alustalle.\nKirjoita nimi samoin kuin oppilaslistassa."
limit:
  pile-figures: kuviota poimittavana tai kuviosarjassa
