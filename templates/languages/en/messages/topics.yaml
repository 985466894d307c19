problem:
  unknown-topic-key: "No ready topic has words under the name “{text}”.\nCopy the name from the ready topic, or remove it and give your own words."
  no-such-lesson: "There is no lesson “{text}”.\nChoose one of these: {known}."
  no-lessons: "There is no worksheet here to print as a lesson.\nPrint everything, or choose a topic."
