name: [Which is largest]
wording:
  prompt: Which figure is the largest? Guess, then count.
  guess: I guess
  checked: The largest is
