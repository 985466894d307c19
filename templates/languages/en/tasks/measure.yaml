name: [Area from lengths]
wording:
  prompt: Use the lengths to work out the area. Show your working.
  not-true-size: The picture is not true size.
problems:
  too-many-sides: "This figure has {sides} sides, and the picture has room for the lengths of {most}.\nChoose a simpler figure, such as an L or a T."
