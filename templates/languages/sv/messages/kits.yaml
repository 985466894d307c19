problem:
  nothing-to-print: "Det finns inget att skriva ut, eftersom lektionen bara har vanliga tärningar.\nGe ett spelblad egna tärningar, eller skriv ”dice: vanlig”."
