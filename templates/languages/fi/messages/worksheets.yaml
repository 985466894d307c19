problem:
  pack-figure-too-big: "Kuvio ei mahdu oikeassa koossa ”pack”-tehtävään.\nKäytä kuvioita, joissa on enintään {columns} saraketta ja {rows} riviä, tai jätä ”pack” pois."
  too-few-tasks: "Näistä kuvioista ja nopista saa monisteeseen vain {n} erilaista ”{type}”-tehtävää.\nPienennä asetusta ”count”, jätä ”{type}” pois tai anna lisää tai toisenlaisia kuvioita."
  level-not-met: "Näistä kuvioista ja nopista ei aina saa tason ”{level}” ”{type}”-tehtävää, joten osa on helpompia tai vaikeampia.\nAnna lisää kuvioita tai valitse toinen taso."
