one-lesson:
  title: Bara en lektion
  help: Dess blad och facit är desamma som i helheten.
