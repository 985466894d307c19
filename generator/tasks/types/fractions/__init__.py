"""Fractions, decimals and per cent."""

TYPES: tuple[str, ...] = ()
