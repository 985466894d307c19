symmetry-and-patterns:
  title: Symmetria ja säännöt
  help: Viisi tuntia peilikuvista, kaikkien kuvioiden etsimisestä ja jonojen säännöistä, suunnitelma ja loppukoe.
  mirror:
    title: Peilikuvat
    goal: Oppilas täydentää kuvion symmetriseksi pystysuoran suhteen.
    opening: Viivain on peili senttiruudukolla. Toinen asettaa sauvan sen toiselle puolelle, ja pari asettaa peilikuvan. Tarkistakaa laskemalla ruudut peilistä.
    ending: "Oppilaat suunnittelevat symmetrisen kuvion, ja pari etsii sen akselin: {design_sheet}."
    mistake: Kuvio siirretään viivan yli kääntämättä sitä.
    prompt: Millä kirjaimista A, F, H, M, N ja T on pystysuora symmetria-akseli?
    answer: A, H, M ja T
  lines:
    title: Symmetria-akselit
    goal: Oppilas peilaa myös vaakasuoran suhteen ja huomaa, mikä peilauksessa säilyy.
    opening: Viivain on poikittain järven rantana. Rakentakaa sauvoista talo ja sen heijastus. Laskekaa yhden puolen ruudut. Montako on koko kuviossa?
    ending: "Pakkauspeli: {class_kit}. Etsikää ennen peliä symmetriset kuviot."
    mistake: Suorakulmion lävistäjää pidetään symmetria-akselina. Kokeilkaa taittamalla paperi.
    prompt: Montako symmetria-akselia on neliöllä? Entä suorakulmiolla, joka ei ole neliö?
    answer: "4 ja 2"
  all:
    title: Etsi kaikki
    goal: Oppilas etsii järjestelmällisesti ja tunnistaa käännetyn tai peilatun kuvion samaksi.
    opening: "Parit liittävät kolme ykköstä sivuistaan yhteen kaikilla tavoilla. Leikatkaa kuviot irti ja käännelkää niitä: erilaisia on vain kaksi. Mistä sen voi tietää varmasti?"
    ending: "Ruutuvaltaukset: {capture_kit}. Kukaan ei saa piirtää samaa palaa kahdesti."
    mistake: Käännetty tai peilattu kuvio lasketaan uudeksi.
    prompt: Millä neljän ruudun kuvioilla on symmetria-akseli? Piirrä akselit kuvioihisi.
    answer: Rivi (2 akselia), neliö (4) ja T (1)
  repeat:
    title: Etsi sääntö
    goal: Oppilas kertoo toistuvan tai askelin etenevän jonon säännön ja jatkaa jonoa.
    opening: "Asettakaa 2, 3, 1, 2, 3, 1. Mikä osa toistuu? Mikä sauva on kymmenes? Asettakaa sitten 1, 3, 5: miten tämä sääntö on erilainen?"
    ending: Toinen tekee jonon ja ottaa siitä sauvan pois. Pari kertoo säännön ja puuttuvan sauvan.
    mistake: Oppilas katsoo vain viimeistä sauvaa. Ympyröikää toistuva osa tai merkitkää askeleet.
    prompt: Sauvat 2, 5, 3 toistuvat yhä uudelleen. Mikä on 20. sauva? Mistä tiedät?
    answer: "5: kuuteen kierrokseen menee 18 sauvaa, ja se on toinen niiden jälkeen"
  grow:
    title: Kasvavat kuviot
    goal: Oppilas kuvaa, miten kuvio kasvaa, ja päättelee myöhemmän kuvion piirtämättä.
    opening: Rakentakaa L ensin 3, sitten 5 ja 7 ykkösestä. Mikä pysyy, ja mitä tulee lisää? Tehkää taulukko ja ennustakaa kymmenes kuvio.
    ending: Toinen rakentaa kolme kuviota salaisella säännöllä. Pari rakentaa neljännen ja ennustaa kuudennen.
    mistake: Kymmenes kuvio lasketaan kaksinkertaistamalla viides.
    prompt: Lukujono alkaa 4, 7, 10, 13… Kuuluuko siihen 40? Entä 50?
    answer: "40 on sen 13. luku. 50 ei kuulu, vaan 49 ja 52."
  check:
    prompt: Yhteen pöytään mahtuu 4, kahden pöydän jonoon 6 ja kolmen 8. Moniko mahtuu kymmenen pöydän jonoon?
    answer: "22"
