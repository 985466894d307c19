name: [kuution tasolevitys, tasolevitys, kuution vaippa]
wording:
  prompt: Mistä kuviosta voi taitella kuution?
  overlaps: Merkitse muihin kuvioihin kaksi ruutua, jotka osuisivat päällekkäin.
  dotted: "{letters}: merkityt ruudut osuisivat päällekkäin."
  too-few: "{letters}: kuutioon tarvitaan kuusi ruutua."
keys:
  shapes:
    label: Vaihtoehdot
    help: "Kahdesta neljään kuviota, joista vain yhdestä voi taitella kuution."
  overlaps:
    label: Merkitse päällekkäiset
    help: "Oppilas näyttää, miksi muista ei tule kuutiota. Oletuksena vaikealla tasolla."
problems:
  too-large: "Vaihtoehdossa on yli {most} ruutua, ja kuutiossa on vain kuusi tahkoa.\nPiirrä pienempi kuvio."
  none-folds: "Mistään näistä ei voi taitella kuutiota.\nVaihda yhden tilalle esimerkiksi .X../XXXX/.X.."
  several-fold: "Useammasta kuin yhdestä voi taitella kuution: {letters}.\nPidä niistä yksi ja muuta muita."
