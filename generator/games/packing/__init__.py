"""The packing game: rods, scoring, the exact solver, odds and fair boards."""
