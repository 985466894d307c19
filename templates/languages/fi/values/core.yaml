level: {easy: [helppo], medium: [keskitaso, keski, keskivaikea], hard: [vaikea]}
game: {packing: [Pakkauspeli], capture: [Ruutuvaltaukset]}
per: {pupil: [oppilas], pair: [pari], group: [ryhmä, pöytä, pöytäryhmä]}
theme: {color: [värillinen, väri], ink-saving: [mustavalkoinen]}
rod-colors: {hungarian: [unkarilaiset, unkarilainen], cuisenaire: [Cuisenaire]}
scoring: {standard: [tavallinen], beginner: [aloittelija, aloittelijan]}
support:
  large: [iso teksti, iso, suuri, isoteksti, iso fontti, suuri teksti, suurennettu]
  capitals: [isot kirjaimet, suuraakkoset, tikkukirjaimet]
  fewer: [vähemmän tehtäviä, vähemmän]
flag: {"true": [kyllä, joo, tosi], "false": [ei, epätosi]}
none: {none: [ei]}
unit: {in: [tuumaa, tuuma]}
