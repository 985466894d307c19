"""Counting the ways, chance and data."""

TYPES: tuple[str, ...] = (
    "trains",
    "winning-throws",
    "tally",
    "mean",
)
