task-entry:
  keys:
    up-to:
      label: Tal upp till
      help: "Inget tal i uppgiften är större, oberoende av årskurs."
    tables:
      label: Tabeller
      help: "De tal som inte är angivna tas ur dem, till exempel 2, 5 och 10."
