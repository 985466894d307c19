"""Figures, solids and measuring."""

TYPES: tuple[str, ...] = (
    "area",
    "perimeter",
    "cover",
    "compare",
    "measure",
    "draw",
    "mirror",
    "coordinates",
    "building",
    "net",
    "find-all",
)
