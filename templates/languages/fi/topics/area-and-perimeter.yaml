area-and-perimeter:
  title: Pinta-ala ja piiri
  help: Viisi tuntia kuvion peittämisestä sivujen avulla laskemiseen, suunnitelma ja loppukoe.
  cover:
    title: Pinta-ala peittää
    goal: Oppilas mittaa pinta-alan peittämällä ja laskemalla ruudut.
    opening: "Parit tekevät neljästä sauvasta kuvion senttiruudukolle ja piirtävät sen ääriviivat. Montako ykköstä peittää sen? Asettakaa samat sauvat toisin: muuttuiko pinta-ala?"
    ending: "Pakkauspeli: {class_kit}. Pelaaja laskee kuvion pinta-alan ennen kuin valitsee sen."
    mistake: Pisintä kuviota pidetään suurimpana, tai sama ruutu lasketaan kahdesti.
  rectangles:
    title: Suorakulmion pinta-ala
    goal: Oppilas laskee suorakulmion pinta-alan kertomalla, rivi kerrallaan.
    opening: "Rakentakaa neljästä kuutosesta suorakulmio. Montako ruutua on rivissä, ja montako riviä on? Jättäkää vain ylin sauva ja ääriviiva: tiedättekö alan yhä?"
    ending: Heitä kahta noppaa ja piirrä sellainen suorakulmio. Kenellä on eniten alaa viiden vuoron jälkeen?
    mistake: Sivut lasketaan yhteen, vaikka ne pitäisi kertoa.
    prompt: Suorakulmiossa on 36 ruutua. Kuinka pitkät sen sivut voivat olla?
    answer: "6 ja 6, 4 ja 9, 3 ja 12, 2 ja 18 tai 1 ja 36"
  round:
    title: Piiri kiertää ympäri
    goal: Oppilas mittaa piirin ruutujen sivuina.
    opening: "Piirtäkää sauvan 3 ääriviivat senttiruudukolle. Muurahainen kiertää sen: merkitkää lähtöpaikka ja laskekaa sen 8 askelta. Parit tekevät samoin kahden sauvan kuviolle."
    ending: Kumpikin tekee kolmesta sauvasta kuvion. Arvatkaa, kumman piiri on pidempi, ja laskekaa.
    mistake: Oppilas laskee reunaruudut eikä niiden sivuja. Kulmaruudussa sivuja on kaksi.
    prompt: Neliön piiri on 20. Kuinka pitkä sen sivu on, ja mikä on sen pinta-ala?
    answer: Sivu on 5 ja pinta-ala 25
  same:
    title: Sama ala, eri piiri
    goal: Oppilas huomaa, että yhtä suurilla kuvioilla voi olla eri piiri.
    opening: Parit tekevät kolmesta nelosesta kuvion monella tavalla ja kirjaavat pinta-alan ja piirin. Millä tavalla piiri on lyhin, millä pisin?
    ending: "Ruutuvaltaukset: {capture_kit}. Kysy jokaisen piirretyn palan piiri."
    mistake: Oppilas uskoo, että suuremmalla kuviolla on aina pidempi piiri.
    prompt: Tee 9 ruudun kuvioita, joiden ruudut liittyvät sivuistaan. Mikä on lyhin ja mikä pisin piiri?
    answer: Neliöllä 12 ja rivillä 20
  sides:
    title: Pelkistä sivuista
    goal: Oppilas laskee pinta-alan sivujen pituuksista jakamalla kuvion suorakulmioiksi.
    opening: Rakentakaa L kahdesta kuutosesta ja kolmesta kakkosesta. Vetäkää se kahdeksi suorakulmioksi ja kirjoittakaa kummastakin kertolasku. Voiko sen jakaa toisin?
    ending: "Oppilaat suunnittelevat kuvion ja antavat sen parin mitattavaksi: {design_sheet}."
    mistake: Kaikki kuvan luvut kerrotaan keskenään. Piirtäkää ensin jakoviiva.
    prompt: Sinulla on 16 m aitaa suorakulmaiseen aitaukseen. Millä sivuilla pinta-ala on suurin?
    answer: "4 m ja 4 m, jolloin ala on 16 m²"
  check:
    prompt: Matto on 5 m pitkä ja 3 m leveä. Mikä on sen pinta-ala ja mikä piiri?
    answer: "15 m² ja 16 m"
