problem:
  nothing-to-print: "Tulostettavaa ei ole, koska oppitunnilla on vain tavallisia noppia.\nAnna pelipohjalle omat nopat tai kirjoita ”dice: tavallinen”."
