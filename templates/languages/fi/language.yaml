name: suomi
also: [Finnish, suomeksi, fin, finska, suomen, фінська]
plural:
  - {form: one, from: 1, to: 1}
