task-entry:
  keys:
    up-to:
      label: Numbers up to
      help: "No number in the task is larger, whatever the grade."
    tables:
      label: Times tables
      help: "The numbers that are not given come from these, such as 2, 5 and 10."
