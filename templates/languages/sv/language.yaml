# Swedish as it is spoken in Finland's schools. The files keep to these terms:
#   rod stav, board spelplan, figure figur, square ruta, layer lager, roll kast, round omgång, turn tur,
#   block block, home row hemrad, half halva, dead end återvändsgränd, way to win sätt att vinna,
#   capture sheet spelblad, printed sheet ark, worksheet arbetsblad, key facit, checker poängkoll,
#   score sheet poängblankett, config inställningsfil, seed versionsnummer, id kod
name: svenska
also: [Swedish, finlandssvenska, ruotsi, ruotsiksi, ruotsin, шведська, swe]
plural:
  - {form: one, from: 1, to: 1}
