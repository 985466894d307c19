name: suomi
also: [Finnish, suomeksi, fin]
plural:
  - {form: one, from: 1, to: 1}
