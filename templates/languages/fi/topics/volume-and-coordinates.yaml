volume-and-coordinates:
  title: Tilavuus ja koordinaatisto
  help: Viisi tuntia kuutioista, kerroksista, vaipoista ja koordinaatiston kuvioista, suunnitelma ja loppukoe.
  cubes:
    title: Lasketaan kuutiot
    goal: Oppilas mittaa tilavuuden kuutiosenttimetreinä ja laskee myös piilossa olevat kuutiot.
    opening: Ykkönen on 1 cm³. Parit nostavat sauvoja pystyyn rakennelmaksi ja merkitsevät korkeudet pohjapiirrokseen. Mikä on tilavuus? Mitkä kuutiot eivät näy?
    ending: Toinen rakentaa kirjan takana ja antaa vain pohjapiirroksen. Pari rakentaa saman, ja verrataan.
    mistake: Lasketaan vain näkyvät kuutiot tai niiden tahkot.
    prompt: Millaisia särmiöitä voit rakentaa tasan 12 kuutiosta? Kirjoita niiden särmät.
    answer: "1 · 1 · 12, 1 · 2 · 6, 1 · 3 · 4 ja 2 · 2 · 3"
  layers:
    title: Kerros kerrallaan
    goal: Oppilas laskee tilavuuden kerroksina ja särmiölle tulona pituus · leveys · korkeus.
    opening: "Kolme nelosta rinnakkain on yksi kerros: 12 cm³. Lisätkää toinen ja kolmas kerros. Kirjoita tulo. Kääntäkää särmiö kyljelleen: millaiset kerrokset nyt ovat?"
    ending: "Pakkauspeli: {class_kit}. Kysy, mikä tilavuus täyttää kuvion kahdessa kerroksessa."
    mistake: Särmät lasketaan yhteen, tai tilavuuden yksiköksi tulee cm².
    prompt: Särmiön särmät ovat 2 cm, 3 cm ja 4 cm. Jokainen kaksinkertaistetaan. Moninkertaiseksi tilavuus kasvaa?
    answer: "8-kertaiseksi: ensin 24 cm³, sitten 192 cm³"
  nets:
    title: Kuutio auki
    goal: Oppilas tunnistaa kuviot, joista taittuu kuutio, ja laskee kuution pinta-alan.
    opening: Parit piirtävät kuuden ison ruudun kuvioita, arvaavat, mistä taittuu kuutio, ja kokeilevat leikkaamalla. Paljonko paperia kuution peittämiseen menee?
    ending: "Arvataan nopan kaavasta vastakkaiset tahkot ja tarkistetaan taittamalla: {dice}."
    mistake: Oppilas uskoo, että vain risti taittuu tai että mitkä tahansa kuusi ruutua käyvät.
    prompt: Auki levitetyn kuution pinta-ala on 54 cm². Mikä on kuution tilavuus?
    answer: "27 cm³: tahko on 9 cm², joten särmä on 3 cm"
  surface:
    prompt: Kuution särmä on 4 cm. Mikä on yhden tahkon pinta-ala, entä koko kuution?
    answer: "16 cm² ja 96 cm²"
  points:
    title: Pisteet ja kuviot
    goal: Oppilas merkitsee pisteet koordinaattien mukaan ja yhdistää ne kuvioksi.
    opening: "Piirtäkää akselit senttiruudukolle. Asettakaa origosta sauva 4 oikealle ja sen päästä sauva 2 ylös: se on (4, 2). Missä on (2, 4)? Parit antavat toisilleen pisteitä."
    ending: Kumpikin piilottaa sauvan omaan koordinaatistoonsa. Sitä etsitään sanomalla vuorotellen pisteitä.
    mistake: Ensin mennään ylös, tai lasketaan ruutuja eikä viivoja.
    prompt: Suorakulmion kolme kärkeä ovat (1, 2), (6, 2) ja (6, 5). Missä on neljäs?
    answer: "(1, 5)"
  areas:
    title: Ala koordinaateista
    goal: Oppilas käyttää kaikkia neljänneksiä ja laskee pinta-aloja koordinaateista.
    opening: "Jatkakaa akselit nollan ohi. Asettakaa sauva pisteestä (−2, 1) pisteeseen (3, 1): miten pituus näkyy luvuista? Rakentakaa sille suorakulmio ja puolittakaa se kolmioiksi."
    ending: Toinen luettelee salaisen kuvion kärjet. Pari piirtää sen, ja molemmat laskevat pinta-alan.
    mistake: Väliksi luvusta −2 lukuun 3 saadaan 1, tai kolmion ala jää puolittamatta.
    prompt: Neliön ala on 16 ja yksi kärki (5, 5). Sivut kulkevat ruutuviivoja pitkin. Missä vastakkainen kärki voi olla?
    answer: "(1, 1), (1, 9), (9, 1) tai (9, 9)"
  check:
    prompt: Särmiön pituus on 5 cm, leveys 4 cm ja tilavuus 60 cm³. Kuinka korkea se on?
    answer: "3 cm"
