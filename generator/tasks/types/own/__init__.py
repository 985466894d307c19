"""The teacher's own tasks."""

TYPES: tuple[str, ...] = ("text",)
