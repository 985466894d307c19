"""Grid capture: the referee, the race of numbers and the odds."""
