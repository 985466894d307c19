name: [yksiväriset jonot, tekijät]
wording:
  prompt: Mistä sauvoista saat yksivärisen jonon, jonka pituus on tasan {whole}? Rastita kaikki.
  drill: Mistä sauvoista saat tasan näin pitkän yksivärisen jonon? Rastita kaikki.
