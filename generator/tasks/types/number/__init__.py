"""Adding, subtracting and place value."""

TYPES: tuple[str, ...] = (
    "train",
    "bond",
    "greater",
    "difference",
    "tens",
    "bridge",
    "half",
)
