"""Adding, subtracting and place value."""

TYPES: tuple[str, ...] = (
    "train",
    "bond",
)
