problem:
  unknown-figure: "Det finns ingen figur som heter ”{text}”.\nDefiniera den under ”figures:” eller rita den så här: XXX./XXXX."
  not-a-detail: "”{text}” är inte en detalj.\nSkriv till exempel ”{example}”: talen är rutor åt höger och neråt från övre vänstra hörnet."
  detail-outside: "Detalj {number} ligger inte helt på figuren och ritas därför inte.\nFlytta den till figurens rutor eller ta bort den."
