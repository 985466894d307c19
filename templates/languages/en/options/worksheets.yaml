worksheet:
  label: Worksheet
  help: "Worksheets, each copy a different version, with their keys in `NAME-key.pdf`."
  keys:
    tasks:
      label: Tasks
      help: "The types, dealt in turn."
    count:
      label: Count
      help: "Tasks on a sheet. By default one for each entry in `tasks`."
    level:
      label: Level
      help: "For pupils who have no level of their own in the class list."
    figures:
      label: Figures
      help: "Use these figures in the tasks, not generated ones."
    set:
      label: Set
      help: "Use the figures of these sets."
