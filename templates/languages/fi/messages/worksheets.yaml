problem:
  pack-figure-too-big: "Kuvio ei mahdu oikeassa koossa tehtävään ”{type}”.\nKäytä kuvioita, joissa on enintään {columns} saraketta ja {rows} riviä, tai jätä ”{type}” pois."
  too-few-tasks: "Näistä kuvioista ja nopista saa monisteeseen vain {n} erilaista tehtävää ”{type}”.\nPienennä asetusta ”count”, jätä ”{type}” pois tai anna lisää tai toisenlaisia kuvioita."
  too-few-tasks-one: "Näistä kuvioista ja nopista saa monisteeseen vain {n} tehtävän ”{type}”.\nPienennä asetusta ”count”, jätä ”{type}” pois tai anna lisää tai toisenlaisia kuvioita."
  level-not-met: "Näistä kuvioista ja nopista ei aina saa tehtävää ”{type}” tasolle ”{level}”, joten osa on helpompia tai vaikeampia.\nAnna lisää kuvioita tai valitse toinen taso."
  task-above-grade: "Tehtävä ”{type}” on tarkoitettu {first}. luokalle ja sitä vanhemmille, ja nämä tehtävät ovat {grade}. luokalle. Se tulostetaan silti.\nJätä se pois kohdasta ”tasks”, jos asia ei ole vielä tuttu."
  task-too-big-for-card: "Jokin tehtävä ei mahdu kortille, vaikka kortti olisi koko sivun kokoinen.\nValitse suurempi paperi tai jätä pois ”tally” ja suurimmat kuviot."
  instructions-too-long: "Ohje on niin pitkä, ettei tehtäville jää tilaa.\nLyhennä sitä tai kirjoita se harvemmille riveille."
