problem:
  boards-unequal: "The boards are not equally good under these rules: they can expect from {least} to {most} points.\nTurn on “Make it fair” (“balance: true”), which adds figures to the weaker ones."
  no-such-set: "{name} has board {board}, but there are only {n} sets, so they get set {given}.\nGive them a board from 1 to {n}, or add sets."
