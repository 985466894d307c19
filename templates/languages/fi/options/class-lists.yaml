config:
  keys:
    grade-column: {label: Luokka-aste, help: "Sarake, jossa on oppilaan luokka-aste. Luetaan vain, jos nimeät sen."}
