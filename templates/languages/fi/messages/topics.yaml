problem:
  unknown-topic-key: "Missään valmiissa jaksossa ei ole tekstiä nimeltä ”{text}”.\nKopioi nimi valmiista jaksosta, tai poista se ja kirjoita omat sanasi."
  no-such-lesson: "Tuntia ”{text}” ei ole.\nValitse jokin näistä: {known}."
  no-lessons: "Tässä ei ole monistetta, jonka voisi tulostaa tuntina.\nTulosta kaikki, tai valitse jokin jakso."
