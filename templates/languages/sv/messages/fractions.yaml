problem:
  choice-settled: "Uppgiftens tal stämmer inte med valet för ”{choice}”.\nTa bort det valet eller ändra talen."
  fraction-too-large: "Remsorna kan inte visa {text}.\nAnge ett bråk med en nämnare på högst {parts} och ett värde på högst {wholes}."
