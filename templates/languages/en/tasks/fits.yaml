name: [Do the rods fit]
wording:
  prompt: Do all these rods fit on the figure in one layer?
  tick-yes: "yes"
  tick-no: "no"
  "yes": Volume {volume}, area {area}. They fit like this.
  wrong-shape: Volume {volume}, area {area}, but this shape takes {most} at most.
  too-much: The volume {volume} is more than the area {area}.
