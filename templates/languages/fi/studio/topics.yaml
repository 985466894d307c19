one-lesson:
  title: Vain yksi tunti
  help: Sen monisteet ja vastaukset ovat samat kuin koko jaksossa.
