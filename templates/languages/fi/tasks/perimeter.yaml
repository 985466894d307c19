name: [piiri]
wording:
  prompt: Mikä on kuvion piiri? Laske ruutujen sivut kuvion ympäri.
  prompt-holes: Mikä on kuvion piiri? Laske ruutujen sivut kuvion ja sen aukkojen ympäri.
  prompt-cm: Ajattele, että ruudun sivu on 1 cm. Mikä on kuvion piiri?
  holes-too: Laske mukaan myös aukkojen reunat.
  caption: Piiri
  unit: ruudun sivua
  working: "Sivut ylhäällä, oikealla, alhaalla ja vasemmalla: {sum}"
