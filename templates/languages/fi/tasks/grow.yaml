name: ["kasvavat kuviot"]
wording:
  prompt: "Kuviot kasvavat säännön mukaan. Laske niiden ruudut. Montako ruutua on kuviossa {number}?"
  figure: "Kuvio {number}"
keys:
  shapes:
    label: "Ensimmäiset kuviot"
    help: "Kolme, jotka kasvavat aina yhtä paljon, tai neljä, jotka kasvavat kiihtyen."
  step:
    label: "Kysytty kuvio"
    help: "Ensimmäisen kuvion numero on 1."
  growth:
    label: "Kasvu"
    help: "Joka kerta yhtä monta ruutua lisää tai aina enemmän."
problems:
  too-few: "Kuviot, joissa on {counts} ruutua, voivat jatkua monella tavalla.\nLisää neljäs kuvio."
  no-rule: "Kuviot, joissa on {counts} ruutua, eivät kasva selvän säännön mukaan.\nLisää aina yhtä monta ruutua (3, 5, 7) tai tasaisesti enemmän (1, 3, 6, 10)."
  several-rules: "Kuviot, joissa on {counts} ruutua, sopivat kahteen sääntöön, sillä kukin on myös kahden edellisen summa.\nLisää jokaiseen kuvioon yksi ruutu."
  too-many: "Kuviossa {step} olisi yli {most} ruutua.\nKysy aiempaa kuviota."
