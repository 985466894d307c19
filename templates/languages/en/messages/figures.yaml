problem:
  unknown-figure: "There is no figure called “{text}”.\nDefine it under “figures:”, or draw it like XXX./XXXX."
  not-a-detail: "“{text}” is not a detail.\nWrite it like “{example}”: the numbers are squares across and down from the top left corner."
  detail-outside: "Detail {number} is not wholly on the figure, so it is not drawn.\nMove it onto the figure's squares, or remove it."
