bonds-to-ten:
  title: Hajotelmat kymmeneen
  help: Viisi tuntia sauvojen pituuksista kymppipareihin, suunnitelma ja loppukoe.
  stairs:
    title: Sauvat ja luvut
    goal: Oppilas tuntee sauvojen pituudet ja vertaa niitä merkeillä <, = ja >.
    opening: "Parit rakentavat portaat 1–10 ja mittaavat joka sauvan ykkösillä. Näytä kaksi sauvaa: kumpi on pidempi? Kirjoita merkki niin, että se aukeaa pidempään päin."
    ending: Kumpikin nostaa pussista sauvan. Sanotaan ”7 on enemmän kuin 4”. Pidempi voittaa molemmat.
    mistake: Oppilas vertaa sauvoja, jotka eivät ala samasta reunasta.
    prompt: Etsi kolme tätä lyhyempää sauvaa. Kirjoita niiden luvut.
    answer: Kolme luvuista 1, 2, 3, 4 ja 5
  five:
    title: Luvut 5 ja 6
    goal: Oppilas hajottaa luvut 5 ja 6 kahteen osaan ja löytää puuttuvan osan.
    opening: "Ottakaa sauva 5. Parit rakentavat kaikki yhtä pitkät kahden sauvan jonot ja lukevat ne ääneen: ”2 ja 3 on 5.” Sama tehdään luvulle 6."
    ending: Toinen tekee kahdesta sauvasta luvun 5 tai 6 ja peittää yhden. Pari kertoo, mikä on piilossa.
    mistake: "Luvut lasketaan yhteen: 2 + ? = 5 saa vastauksen 7. Rakenna jono ja osoita aukkoa."
    prompt: Tee 6 kolmesta sauvasta. Kirjoita lasku.
    answer: "1 + 1 + 4, 1 + 2 + 3 tai 2 + 2 + 2 missä tahansa järjestyksessä"
  eight:
    title: Luvut 7, 8 ja 9
    goal: Oppilas etsii hajotelmat järjestyksessä ja huomaa, että osat voivat vaihtaa paikkaa.
    opening: "Rakentakaa sauvan 8 alle 1 + 7, 2 + 6 ja niin edelleen. Mitä toiselle osalle käy, kun toinen kasvaa? Kääntäkää jono 3 + 5: onko se yhä 8?"
    ending: "Pakkauspeli: {first_lesson}. Kysy, mitkä kaksi sauvaa sopisivat yhden tilalle."
    mistake: "Luettelu alkaa väärästä luvusta: 5 + 3 lasketaan ”5, 6, 7”."
    prompt: Tee 9 kolmesta samanlaisesta sauvasta. Kirjoita lasku.
    answer: "3 + 3 + 3"
  ten:
    title: Kymppiparit
    goal: Oppilas muistaa kymppiparit ulkoa.
    opening: "Rakentakaa portaat 1–9 ja täydentäkää joka porras yhdellä sauvalla kymmeneen. Lukekaa parit ääneen. Silmät kiinni, ja yksi sauva pois: mikä puuttuu?"
    ending: Heitetään noppaa. Se, joka ensimmäisenä nappaa silmäluvun kymppiparin, saa pitää sauvan.
    mistake: Oppilas laskee aina yksitellen. Pyydä ensin arvaus ja tarkistakaa se sauvalla.
    prompt: Tee 10 neljästä eri sauvasta. Kirjoita lasku.
    answer: "1 + 2 + 3 + 4 missä tahansa järjestyksessä"
  difference:
    title: Paljonko pidempi?
    goal: Oppilas löytää lukujen eron ja kirjoittaa sen vähennyslaskuna.
    opening: Asettakaa sauva 4 sauvan 7 alle. Mikä sauva täyttää aukon? Kirjoita sekä 4 + 3 = 7 että 7 − 4 = 3. Parit tekevät samoin omilla sauvoillaan.
    ending: "Pakkauspeli: {first_lesson}. Kysy joka kierroksella, montako ruutua jäi tyhjäksi."
    mistake: Vastaukseksi tulee pidemmän sauvan pituus. Pankaa sormi aukkoon.
    prompt: Sauva on 3 pidempi kuin toinen. Mitkä sauvat ne voivat olla?
    answer: "4 ja 1, 5 ja 2, 6 ja 3, 7 ja 4, 8 ja 5, 9 ja 6 tai 10 ja 7"
  check:
    prompt: Kennoon mahtuu 10 munaa. Siinä on 6. Montako mahtuu vielä?
    answer: "4"
