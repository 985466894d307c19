task:
  extra: If you have time
  lesson: Lesson {n}
  check: What have you learnt?
plan:
  title: Plan of the lessons
  lead: "Each lesson is about 45 minutes: 10 to open, 20 for the sheet and 15 to end. Each pair needs rods, which go by their lengths here:"
  empty: "Each worksheet that you add gets its place in this plan. Rods go by their lengths here:"
  row: {goal: Goal, opening: Start, sheet: Sheet, ending: End, mistake: Mistake, after: After}
  in-words: a task in words
  extra: Task {tasks} is for those who finish early.
  print: "print “{label}”"
  versions: Neighbours get different versions.
  go-back: "If a task goes wrong, go back to where it was taught: {pairs}."
  back-to: "task {task} (lesson {lessons})"
  content-areas: "Finland’s core curriculum (2014): {listed}."
  common-core: "Common Core: {listed}."
  our-reading: These matches are our own reading.
