name: English
also: [englanti, englanniksi, eng, engelska, englannin, англійська]
# The first rule that fits a count picks the phrase KEY-FORM. With no such rule or phrase, KEY itself is used.
plural:
  - {form: one, from: 1, to: 1}
