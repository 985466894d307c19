tens-and-ones:
  title: Kymmenet ja ykköset
  help: Viisi tuntia lukujen 0–100 rakentamista, vertailua ja laskuja, suunnitelma ja loppukoe.
  build:
    title: Luvut sataan
    goal: Oppilas lukee ja kirjoittaa kaksinumeroisia lukuja kymmeninä ja ykkösinä.
    opening: "Pari ottaa kasan ykkösiä, arvaa niiden määrän ja vaihtaa aina kymmenen ykköstä sauvaan 10. Sitten rakennetaan 24 ja 42: mitä eroa niillä on?"
    ending: "Toinen rakentaa luvun, ja pari etsii sen satataulusta: {maths_paper}."
    mistake: Kolmekymmentäneljä kirjoitetaan 304, tai numerot tulevat sauvojen järjestyksessä.
    prompt: Ota kolme sauvaa. Jokainen on 10 tai 1. Mitä lukuja voit tehdä?
    answer: "3, 12, 21 ja 30"
  change:
    title: Ykkösistä kympiksi
    goal: Oppilas vaihtaa kymmenen ykköstä kympiksi ja huomaa, että luku ei muutu.
    opening: Ottakaa 2 kymppiä ja 14 ykköstä. Mikä luku se on? Vaihtakaa kymmenen ykköstä kympiksi ja lukekaa uudelleen. Rikkokaa sitten luvusta 41 yksi kymppi ykkösiksi.
    ending: "Kilpa lukuun 50: heitä noppaa, ota niin monta ykköstä ja vaihda kympiksi aina kun voit."
    mistake: "2 kymmentä ja 14 ykköstä kirjoitetaan 214."
    prompt: Tee 32 kympeistä ja ykkösistä eri tavoilla.
    answer: "30 + 2, 20 + 12, 10 + 22 ja 32 ykköstä"
  compare:
    title: Kumpi on enemmän?
    goal: Oppilas vertaa lukuja katsomalla ensin kymmeniä.
    opening: Rakentakaa 29 ja 31. Kummassa on enemmän sauvoja, ja kumpi on suurempi? Tarkistakaa asettamalla ne rinnakkain. Kirjoita merkki. Kokeilkaa lukuja 45 ja 54.
    ending: Kumpikin heittää kahta noppaa ja valitsee, kumpi näyttää kymmenet. Suurempi saa pisteen.
    mistake: Oppilas pitää lukua 29 suurempana kuin 31, koska 9 on suurin numero.
    prompt: Ota kaksi numeroista 2, 5 ja 7. Mitä lukuja saat? Kirjoita ne järjestykseen.
    answer: "25, 27, 52, 57, 72, 75"
  add:
    title: Seuraavan kympin yli
    goal: Oppilas lisää ykkösiä kaksinumeroiseen lukuun täydentämällä seuraavan kympin.
    opening: "Rakentakaa 8 + 5 kympin kautta. Lisätkää eteen kymppi ja sitten toinen: 18 + 5, 28 + 5. Mikä pysyy samana?"
    ending: "Ruutuvaltaukset: {capture_kit}. Pelaajat laskevat koko ajan ruutujensa summaa."
    mistake: "Uusi kymppi unohtuu: 28 + 5 saa vastauksen 23."
    prompt: Aloita luvusta 17 ja lisää aina 6. Osutko lukuun 41?
    answer: "Kyllä: 17, 23, 29, 35, 41"
  difference:
    title: Lukujen ero
    goal: Oppilas löytää kahden luvun eron kulkemalla pienemmästä suurempaan.
    opening: "Asettakaa 27 luvun 43 alle. Täyttäkää aukko vaiheittain: 3 lukuun 30, sitten 10 lukuun 40 ja vielä 3. Kirjoita 43 − 27 = 16."
    ending: Kumpikin heittää kahdella nopalla kaksinumeroisen luvun. Lähempänä lukua 50 oleva saa pisteen.
    mistake: "Pienempi numero vähennetään suuremmasta: 43 − 27 saa vastauksen 24."
    prompt: Kaksi lukua on yhteensä 30. Toinen on 10 suurempi. Mitkä luvut ne ovat?
    answer: "20 ja 10"
  check:
    prompt: Sinulla on 4 kymmenen kuulan pussia ja 13 irtokuulaa. Montako kuulaa on yhteensä?
    answer: "53"
