name: ["Hidden rods"]
wording:
  prompt: "The rows are equally long, and the hidden rods are all alike. How long is one?"
  prompt-one: "The rows are equally long. How long is the hidden rod?"
  drill: "Find the hidden number. Within one equation, the hidden rods are equal."
keys:
  count:
    label: "Hidden rods"
    help: "How many there are. They are all alike."
  parts:
    label: "Known lengths"
    help: "They lie in the same row as the hidden rods. There may be none."
  letter:
    label: "Write it with x"
    help: "By default from grade 5. Before that, the unknown is a question mark."
problems:
  nothing-to-solve: "One hidden rod alone is just the whole length.\nGive more hidden rods, or a known length."
  parts-too-long: "The row is at least {least} long, and the whole is only {whole}.\nMake the whole longer, or the known lengths shorter."
  not-exact: "{rest} is left for the hidden rods, and it cannot be shared into {count} equal ones.\nGive a whole that can, such as {more}."
