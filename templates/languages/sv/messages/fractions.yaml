problem:
  choice-settled: "Uppgiftens tal stämmer inte med det här valet.\nTa bort valet eller ändra talen."
  fraction-too-large: "Remsorna kan inte visa {text}.\nAnge ett bråk med en nämnare på högst {parts} och ett värde på högst {wholes}."
