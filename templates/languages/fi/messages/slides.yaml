problem:
  no-slides: "Oppitunnissa ei ole monistetta eikä tehtäväkortteja, joten dioja ei tule.\nLisää moniste tai ota ”slides” pois käytöstä."
