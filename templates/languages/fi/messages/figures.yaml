problem:
  unknown-figure: "Kuviota ”{text}” ei ole.\nMäärittele se kohdassa ”figures:” tai piirrä se näin: XXX./XXXX."
