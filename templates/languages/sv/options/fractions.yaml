task-entry:
  keys:
    fraction:
      label: "Bråk"
      help: "Till exempel 2/3."
    denominators:
      label: "Nämnare"
      help: "De bråk som inte anges får dessa, till exempel 2, 4 och 8."
    unit-fraction:
      label: "Bara en del"
      help: "Täljaren är 1."
    over-one:
      label: "Större än 1"
      help: "Svaret är mer än en hel."
    simplify:
      label: "Förkorta"
      help: "Svaret ska ges i enklaste form. Som standard från årskurs 4, utom på lätt nivå."
