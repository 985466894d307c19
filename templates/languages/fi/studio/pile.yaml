figure-editor:
  by: Tekijä
pile:
  next: Seuraava oppilas
  nobody: Ei kukaan
  progress: "Oppilaita, joilla on kuvio: {done}/{all}"
  waiting: "Vielä puuttuu: {names}"
  no-names: Anna oppilaiden nimet Luokka-välilehdellä, niin jokainen saa oman kuvionsa alustalleen.
  how: Paina ”Seuraava oppilas”, piirrä hänen kuvionsa ja paina uudelleen. Kun pino loppuu, paina ”Valmis”.
  remove-unsigned: Poista {n} kuviota, joilla ei ole tekijää
  remove-unsigned-one: Poista kuvio, jolla ei ole tekijää
  dropped: "Kuviot lisättiin oppituntiin: {names}."
  steps:
    title: Luokan omat kuviot
    design: Kopioi sivu ”Suunnittele kuvio” ja anna jokaisen piirtää omansa.
    draw: Paina alta ”Muokkaa kuvioita…” ja piirrä oppilaiden kuviot mallikuvioiden tilalle.
    print: Tallenna PDF. Jokainen saa reilun alustan, jolla on hänen oma kuvionsa.
generous:
  spare: Jätä kuvio {letter} pois, niin alustalla voi odottaa noin {total} pistettä.
  no-spare: Kuvion poistaminen ei toisi alustaa lähemmäs. Valitse kuvio ja paina ”Ehdota ruutua”.
  hint-add: Lisää keltainen ruutu, niin alusta antaa noin {points} pistettä vähemmän.
  hint-remove: Poista keltainen ruutu, niin alusta antaa noin {points} pistettä vähemmän.
  no-hint: Mikään tämän kuvion ruutu ei toisi alustaa lähemmäs. Kokeile toista kuviota.
