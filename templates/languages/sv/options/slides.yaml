config:
  keys:
    slides:
      label: Bildspel
      help: "Gör också en PDF i 16:9 med varje uppgift på en sida och svaret på nästa."
