config:
  keys:
    grade-column: {label: Årskurs, help: "Kolumnen med elevens årskurs. Läses bara om du anger den."}
