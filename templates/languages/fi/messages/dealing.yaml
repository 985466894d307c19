problem:
  boards-unequal: "Alustat eivät ole näillä säännöillä yhtä hyviä: niiden odotettu tulos on {least}–{most} pistettä.\nValitse ”Tee alustasta reilu” (”balance: true”), niin heikompiin lisätään kuvioita."
  no-such-set: "Oppilaan {name} alusta on {board}, mutta sarjoja on vain {n}, joten hän saa sarjan {given}.\nAnna hänelle alusta väliltä 1–{n} tai lisää sarjoja."
