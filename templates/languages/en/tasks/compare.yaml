name: [Which is largest]
wording:
  prompt: Which figure has the most squares? Guess, then count.
  guess: I guess
  checked: The largest is
problems:
  tie: "Two of the figures have {area} squares, so neither is the largest.\nAdd a square to one of them, or take one away."
