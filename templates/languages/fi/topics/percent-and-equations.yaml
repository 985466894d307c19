percent-and-equations:
  title: Prosentit ja yhtälöt
  help: Viisi tuntia sadasosista prosenttilaskuun ja yhtälön ratkaisemiseen, suunnitelma ja loppukoe.
  hundred:
    title: Sadasta
    goal: Oppilas ymmärtää prosentin kokonaisen sadasosana.
    opening: Piirtäkää senttiruudukolle neliö, jonka sivu on 10. Ykkönen peittää siitä 1 %. Parit peittävät 10 %, 25 % ja 68 % mahdollisimman harvoilla sauvoilla. Paljonko jää paljaaksi?
    ending: "Ruutuvaltaukset: {capture_kit}. Pelaajat sanovat, montako prosenttia ruudukosta on heidän."
    mistake: Oppilas sekoittaa keskenään 5 %, luvun 0,5 ja viidesosan.
    prompt: "Kirjoita prosentteina: 0,07; 0,7; 1/4 ja 3/5."
    answer: "7 %, 70 %, 25 % ja 60 %"
  wholes:
    title: Muut kokonaiset
    goal: Oppilas muuttaa osan mistä tahansa kokonaisesta prosenteiksi.
    opening: "Sauva 10 on 100 %: paljonko muut sauvat ovat? Nyt 100 % on sauva 5 ja sitten jono, jonka pituus on 20. Paljonko ykkönen on kullakin kerralla?"
    ending: "Pakkauspeli: {class_kit}. Pelaajat arvioivat, montako prosenttia kuviosta peittyi."
    mistake: "Ruutujen määrä annetaan prosentteina: 7 ruutua 20:stä saa vastauksen 7 %."
    prompt: Yksi pelaaja osuu 7 kertaa 10 heitosta ja toinen 18 kertaa 25 heitosta. Kumpi on tarkempi?
    answer: "Jälkimmäinen: 72 % > 70 %"
  of:
    title: Prosenttia luvusta
    goal: Oppilas laskee prosenttiosuuden luvusta helpon murtoluvun kautta.
    opening: Rakentakaa 20. Mikä sauva on siitä 50 %, mikä 25 % ja mikä 10 %? Rakentakaa niiden avulla 30 % ja 75 %. Tehkää sama luvulle 40.
    ending: "Heitä noppaa: 1 on 10 %, 2 on 20 % ja niin edelleen. Ota se osa pisteiksi luvusta 20, 40 tai 60, kustakin kerran."
    mistake: "Jaetaan prosenttiluvulla: 20 % luvusta 40 saa vastauksen 2."
    prompt: Hinta 80 € nousee 25 %. Sitten uusi hinta laskee 25 %. Mikä hinta nyt on?
    answer: "75 €: ensin 100 €, ja siitä 25 € pois"
  hidden:
    title: Piilosauva
    goal: Oppilas kirjoittaa sauvajonon yhtälönä ja ratkaisee sen yhdellä askeleella.
    opening: Piilota sauva paperin alle ja aseta perään 4 niin, että jono on 10. Kirjoita x + 4 = 10. Piilota sitten kolme samaa sauvaa, joista tulee 12. Miten kumpikin puretaan?
    ending: Toinen piilottaa sauvoja ja kirjoittaa yhtälön. Pari ratkaisee sen ja tarkistaa nostamalla paperin.
    mistake: Merkintä 3x luetaan 3 + x, tai yhtäsuuruusmerkin luullaan tarkoittavan ”vastaus tulee”.
    prompt: Kirjoita kaksi eri yhtälöä, joiden ratkaisu on x = 7.
    answer: Esimerkiksi x + 5 = 12 ja 3x = 21
  steps:
    title: Kaksi askelta
    goal: Oppilas ratkaisee yhtälön tekemällä saman molemmille puolille ja tarkistaa ratkaisun.
    opening: Piilota kolme samaa sauvaa, lisää 5 ja aseta viereen 17. Ottakaa molemmista jonoista 5 pois ja jakakaa loput kolmeen. Kirjoita vaiheet allekkain.
    ending: Ajattele lukua, kerro se, lisää jotain ja sano tulos ja vaiheet. Pari ratkaisee luvun.
    mistake: Jaetaan ennen vähentämistä, mutta vain osa termeistä. Tarkistakaa sijoittamalla.
    prompt: Neljä samanlaista sauvaa ja 3 cm on yhtä paljon kuin kaksi sellaista sauvaa ja 15 cm. Kuinka pitkä sauva on?
    answer: "4x + 3 = 2x + 15, joten x = 6"
  check:
    prompt: Kolme lippua ja 4 euron eväät maksavat yhteensä 25 €. Kirjoita yhtälö ja ratkaise lipun hinta.
    answer: "3x + 4 = 25, joten x = 7"
