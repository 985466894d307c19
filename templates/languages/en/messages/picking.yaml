problem:
  board-needs-pick: "The board has {n} figures, and one board can have {most}.\nAdd “pick: 6”, which gives each copy six of them, or leave some out."
  pick-too-many: "“pick” asks for {pick} figures, and there are only {n}.\nAdd figures, lower “pick”, or turn on “balance”."
  pick-too-few: "The board of {name} must have {n} figures of their own, which is more than “pick” allows.\nSet “pick: {n}”, or take “by” from some of the figures."
  pick-more-pages: "Some boards take more than one page.\nLower “pick”, or use larger paper."
  figures-left-out: "The boards have no room for {n} of the figures.\nRaise “pick”, or print more boards."
  figures-not-kept: "Some figures are on nobody's board: {n}.\nThe boards were kept when the class changed. Deal again, or change “seed”, to share out all the figures."
  by-several: "“{name}” could be any of these pupils: {names}.\nWrite the whole name after “by”."
  by-nobody: "The class has no pupil called “{name}”, so this figure may go on anyone's board.\nWrite the name as the class list has it."
limit:
  pile-figures: figures to pick from, or in a set
