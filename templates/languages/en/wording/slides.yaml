slides:
  practice: "Practice: like the pupils' tasks, but not the same"
