name: українська
also: [Ukrainian, українською, укр, ukraina, ukrainan, ukrainaksi, ukrainska, ukr, ua]
# KEY itself has the form for 0, 5–20, 25–30…, so KEY-many is never needed.
# `one` also takes 21, 31…, so its phrases show the number and never say "один".
plural:
  - {form: many, from: 11, to: 14, modulo: 100}
  - {form: one, from: 1, to: 1, modulo: 10}
  - {form: few, from: 2, to: 4, modulo: 10}
