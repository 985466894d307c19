problem:
  no-slides: "Lektionen har inget arbetsblad och inga uppgiftskort, så det blir inget bildspel.\nLägg till ett arbetsblad eller stäng av ”slides”."
