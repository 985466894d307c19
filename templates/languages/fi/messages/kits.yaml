problem:
  nothing-to-print: "Tulostettavaa ei ole, koska oppitunnilla on vain tavallisia noppia.\nAnna pelipohjalle omat nopat tai kirjoita ”dice: tavallinen”."
  match-needs-tournament: "”per: ottelu” noudattaa turnauksen pöytäjakoa, mutta oppitunnilla ei ole turnausta.\nLisää materiaali ”tournament” tai kirjoita ”per: ryhmä”."
