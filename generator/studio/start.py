"""What the page needs before the engine has started."""

from collections.abc import Collection

from generator.studio.calls import Json


def start_data(pictured: Collection[str] | None = None) -> Json:
    """`pictured` names the languages in which the gallery's pictures are drawn: by default, all."""
    return {}
