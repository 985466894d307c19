name: [Count the points]
wording:
  prompt: How many points does this packing get? Show your working.
  caption: Points
