problem:
  unknown-figure: "There is no figure called “{text}”.\nDefine it under “figures:”, or draw it like XXX./XXXX."
