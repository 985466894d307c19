"""The packing game and grid capture."""

TYPES: tuple[str, ...] = (
    "volume",
    "pack",
    "fits",
    "score",
    "mistake",
    "choose",
    "blocks",
    "legal",
)
