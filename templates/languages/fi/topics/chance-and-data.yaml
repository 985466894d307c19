chance-and-data:
  title: Tilastot ja todennäköisyys
  help: Viisi tuntia keskiarvosta, vaihtoehtojen laskemisesta ja kahdesta nopasta, suunnitelma ja loppukoe.
  level:
    title: Tasataan
    goal: Oppilas ymmärtää keskiarvon pituutena, joka kaikilla olisi tasan jaettuna.
    opening: "Asettakaa sauvat 2, 7 ja 6 rinnakkain. Vaihtakaa ne ykkösiin ja siirrelkää, kunnes rivit ovat tasan. Tehkää sitten sauvoista jono: mitkä kolme samaa sauvaa ovat yhtä pitkät?"
    ending: Kumpikin nostaa pussista kolme sauvaa ja tasaa ne. Suurempi keskiarvo saa pisteen.
    mistake: Vastaukseksi tulee keskimmäinen sauva tai pisimmän ja lyhimmän puoliväli.
    prompt: Kolmen eri sauvan keskiarvo on 5. Mitkä ne voivat olla? Etsi monta vastausta.
    answer: Mitkä tahansa kolme, joiden summa on 15, kuten 4, 5, 6 tai 1, 4, 10
  mean:
    title: Keskiarvo ja tyyppiarvo
    goal: Oppilas laskee keskiarvon summasta jakamalla ja erottaa sen tyyppiarvosta.
    opening: Jokainen rakentaa etunimensä kirjainten määrän sauvoista. Ryhmät etsivät yleisimmän pituuden eli tyyppiarvon ja keskiarvon. Onko jonkun nimen oltava keskiarvon pituinen?
    ending: "Pakkauspeli: {class_kit}. Jokainen laskee kierrostensa pisteiden keskiarvon."
    mistake: Jaetaan väärällä määrällä, kun sama arvo esiintyy kahdesti.
    prompt: Viiden sauvan keskiarvo on 4 ja tyyppiarvo 2. Mitkä ne voivat olla?
    answer: "Summa on 20, ja 2 on yleisin: esimerkiksi 2, 2, 3, 6, 7"
  mode:
    prompt: Kahdeksalla oppilaalla on 1, 0, 2, 1, 5, 1, 3 ja 3 lemmikkiä. Mikä on tyyppiarvo ja mikä keskiarvo?
    answer: Tyyppiarvo 1, keskiarvo 2
  ways:
    title: Kaikki vaihtoehdot
    goal: Oppilas luettelee vaihtoehdot järjestyksessä, jossa mikään ei unohdu.
    opening: "Parit rakentavat ykkösistä ja kakkosista kaikki jonot, joiden pituus on 4. Niitä on viisi. Järjestäkää ne taululle: mistä tiedämme, ettei mikään puutu?"
    ending: Vuorotellen rakennetaan sauvoista 1, 2 ja 3 uusi jono, jonka pituus on 6. Viimeisen keksijä voittaa.
    mistake: Etsitään umpimähkään, tai jonoja 1 + 2 ja 2 + 1 pidetään samana.
    prompt: Moneenko eri järjestykseen voit asettaa kolme eri sauvaa? Entä neljä?
    answer: "6 ja 24"
  dice:
    title: Kaksi noppaa
    goal: Oppilas kerää aineiston kahden nopan summista ja vertaa sitä odotettuun.
    opening: Pari tarvitsee kaksi noppaa. Jokainen veikkaa summaa väliltä 2–12. Heittäkää kaksikymmentä kertaa ja rakentakaa ykkösistä pylväät. Miksi keskimmäiset summat voittavat?
    ending: Kootkaa koko luokan tulokset taululle. Ovatko ne lähempänä odotettua kuin yhden parin?
    mistake: Kaikkia summia pidetään yhtä todennäköisinä, tai jonkin summan uskotaan olevan ”vuorossa”.
    prompt: Heität kahta noppaa 180 kertaa. Suunnilleen kuinka monta kertaa summaksi tulee 7? Miksi?
    answer: Noin 30, koska kuusi tapaa 36:sta antaa summan 7
  chance:
    title: Kuinka todennäköistä?
    goal: Oppilas ilmoittaa todennäköisyyden voittavien tapojen osuutena kaikista.
    opening: "Piirtäkää 36 summan taulukko. Pelaaja voittaa tasan summalla 5: peittäkää ne ruudut ykkösillä. Kirjoita 4/36 ja supista. Entä jos vähintään 5 riittää?"
    ending: "Ruutuvaltaukset: {capture_kit}. Ennen ratkaisevaa heittoa lasketaan voiton todennäköisyys."
    mistake: Lasketaan summia eikä tapoja, tai 1 + 4 ja 4 + 1 lasketaan vain kerran.
    prompt: Toinen voittaa, jos kahden nopan summa on 6, 7, 8 tai 9, ja toinen muilla summilla. Onko peli reilu?
    answer: "Ei: ensimmäisellä on 20 tapaa 36:sta"
  check:
    prompt: Pussissa on 3 kakkosta ja 9 viitosta. Mikä on pituuksien tyyppiarvo? Kuinka suuri osa sauvoista on kakkosia?
    answer: "5 ja 1/4"
