problem:
  unknown-topic-key: "Inget färdigt tema har en text som heter ”{text}”.\nKopiera namnet från det färdiga temat, eller ta bort det och skriv dina egna ord."
  no-such-lesson: "Det finns ingen lektion ”{text}”.\nVälj någon av dessa: {known}."
  no-lessons: "Här finns inget arbetsblad att skriva ut som en lektion.\nSkriv ut allt, eller välj ett tema."
