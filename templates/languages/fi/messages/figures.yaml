problem:
  unknown-figure: "Kuviota ”{text}” ei ole.\nMäärittele se kohdassa ”figures:” tai piirrä se näin: XXX./XXXX."
  not-a-detail: "”{text}” ei ole yksityiskohta.\nKirjoita se muodossa ”{example}”: luvut ovat ruutuja oikealle ja alas vasemmasta yläkulmasta."
  detail-outside: "Yksityiskohta {number} ei ole kokonaan kuvion päällä, joten sitä ei piirretä.\nSiirrä se kuvion ruuduille tai poista se."
