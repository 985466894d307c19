"""Patterns and unknowns."""

TYPES: tuple[str, ...] = (
    "pattern",
    "grow",
    "equation",
)
