problem:
  boards-unequal: "Spelplanerna är inte lika bra med de här reglerna: de väntas ge från {least} till {most} poäng.\nVälj ”Gör den rättvis” (”balance: true”), så får de svagare fler figurer."
  no-such-set: "{name} har spelplan {board}, men det finns bara {n} serier, så eleven får serie {given}.\nGe eleven en spelplan från 1 till {n}, eller lägg till serier."
