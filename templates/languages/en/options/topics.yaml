config:
  keys:
    topic: {label: Topic, help: "The ready topic whose name is printed in the header, in each pupil’s language."}
lesson-plan:
  label: Plan of the lessons
  help: "One page for you. Each worksheet is a lesson, with its goal, opening, ending and the mistake to watch for."
  keys:
    content-areas: {label: Content areas, help: "Of Finland’s core curriculum, for the foot of the plan."}
    common-core: {label: Common Core codes, help: "For the foot of the plan."}
worksheet:
  keys:
    lesson: {label: Lesson of a topic, help: "Gives the sheet that lesson’s title, and the plan its advice. The closing check is `check`."}
    goal: {label: Goal, help: "For the plan of the lessons."}
    opening: {label: Hands-on opening, help: "For the plan of the lessons."}
    ending: {label: Game to end with, help: "For the plan of the lessons."}
    mistake: {label: Mistake to watch for, help: "For the plan of the lessons."}
task-entry:
  keys:
    extra: {label: For early finishers, help: "The task gets a star and a dashed box."}
    phrase: {label: Words of a topic, help: "A ready topic’s prompt and answer, in each pupil’s language. Your own words replace them."}
