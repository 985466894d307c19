name: [Share equally]
wording:
  prompt: Which rod makes {whole} in {n} equal parts?
  drill: Share into equal parts. How long is one part?
  bare: Work it out.
  parts: "{n} equal parts"
  together: "{whole} in all"
keys:
  count:
    label: Number of parts
    help: "Each part is one rod."
problems:
  not-exact: "{whole} cannot be shared into {count} equal rods.\nGive a length that can, such as {more}."
  no-rod: "Each part would be {part} long, and the longest rod is {longest}.\nMake the whole shorter, or give more parts."
  no-parts: "No row of at most {most} equal rods is {whole} long.\nGive a length from the times tables."
