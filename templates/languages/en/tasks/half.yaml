name: [Half of a length]
wording:
  prompt: How long is half?
  drill: Split into two equal halves.
problems:
  odd: "{whole} is odd, so no rods are half as long.\nGive an even length, such as {less} or {more}."
