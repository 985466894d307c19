task:
  named: "Task {number}: {name}"
  hint: Click a task on the page to change it.
  tools: "Change task {number}"
  add: Add a task
  usual: Use the grade’s own tasks
  usual-told: The grade chooses the tasks again. Undo brings yours back.
  only-grade: "This list is for the pupils whose own grade is {grade}. The others have theirs."
  apart: "Pupils whose own grade is {grades} have a list of their own. Change it on one of their sheets."
  unread: The tasks are listed here once the lesson has no error.
  marking: Marking table
  half: Half a sheet. Two go on each page, with a line to cut.
  do:
    another: Another one
    easier: Easier
    harder: Harder
    change: Numbers, figure
    words: Words
    items: Items a, b, c
    same: Same for everyone
    more: More like this
    up: Earlier
    down: Later
    remove: Remove
  told:
    last: A sheet needs at least one task. Add another first.
    no-other: There is no other task of this kind to give. Try another level, or change its numbers.
    words-gone: Your words were about the earlier task’s numbers, so the new task has our words.
    words-fixed: Your words are about this task’s numbers, so everyone now gets this very task.
  picker:
    own: Write your own question, with a figure, rods and lines if you like.
    for-grade: "For grade {grade}"
    others: Other grades
    grades: "grades {grades}"
    grades-one: "grade {grades}"
  form:
    dealt: What you leave empty is dealt for each pupil. The grey values are those on this sheet.
    same: Everyone gets this very task.
    fill: Fill in these values
    ours: Start from our words
    question: Your question
    steering: What is dealt
    item: Item
    deal: Dealt
    "yes": "Yes"
    "no": "No"
    rod: "{n} cm"
    clear: Clear
    draw: Click or drag to draw.
    rows: Put ; between the rows.
    picture: The task as it will print
