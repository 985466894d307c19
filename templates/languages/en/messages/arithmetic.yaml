problem:
  past-range: "This task needs the number {number}, and its numbers are to go up to {most}.\nRaise that limit, or give smaller numbers."
