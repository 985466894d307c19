slides:
  practice: "Harjoitus, eri tehtävät kuin oppilailla"
