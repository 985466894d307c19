"""Multiplication and division."""

TYPES: tuple[str, ...] = (
    "times",
    "divide",
    "share",
    "factors",
)
