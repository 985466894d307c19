name: [Your own task]
wording:
  no-answer: The pupil’s own answer
keys:
  lines:
    label: Lines
    help: "To write on."
