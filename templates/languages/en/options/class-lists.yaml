config:
  keys:
    grade-column: {label: Grade, help: "The class list's column of each pupil's grade. Read only when named."}
