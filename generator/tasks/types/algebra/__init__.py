"""Patterns and unknowns."""

TYPES: tuple[str, ...] = ()
