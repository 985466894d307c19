"""Fractions, decimals and per cent."""

TYPES: tuple[str, ...] = (
    "fraction",
    "fraction-of",
    "equivalent",
    "fraction-sum",
    "decimal",
    "percent",
)
