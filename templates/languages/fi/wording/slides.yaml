slides:
  practice: "Harjoitus: samanlainen kuin oppilailla, mutta ei sama"
