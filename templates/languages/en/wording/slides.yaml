slides:
  practice: "Practice, not the pupils' own tasks"
