name: [Area from lengths]
wording:
  prompt: Use the lengths to work out the area. Show your working.
