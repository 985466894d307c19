problem:
  no-slides: "The lesson has no worksheet or task cards, so there are no slides.\nAdd a worksheet, or turn “slides” off."
