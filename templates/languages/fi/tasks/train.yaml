name: [jonon pituus, jono, juna]
wording:
  prompt: Kuinka pitkä sauvajono on?
  caption: Pituus
  drill: Kuinka pitkiä jonot ovat?
  bare: Laske yhteen.
  in-cm: Luvut ovat pituuksia senttimetreinä.
