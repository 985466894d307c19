"""Multiplication and division."""

TYPES: tuple[str, ...] = ()
