"""How pages look. The values are in `templates/themes/`."""

from functools import cache, lru_cache
from typing import NamedTuple

from generator.resources import shipped

WHITE = "#ffffff"
BLACK = "#000000"
LONGEST_ROD = 10
"""A set of rod colours has one for each length up to this."""
_GAME_RODS = 5


class Theme(NamedTuple):
    colored: bool
    ink: str
    muted: str
    accent: str
    panel: str
    line: str
    thin: float
    outline: float
    figures: tuple[str, ...]
    players: tuple[str, ...]
    good: str
    bad: str


@cache
def named_colors() -> dict[str, str]:
    """Each colour's English name → `#rrggbb`."""
    return dict(shipped("colors.yaml")["colors"])


def all_rods() -> dict[str, list[str]]:
    """Each kind of rod set → the names of its ten rods' colours, shortest first."""
    return dict(shipped("colors.yaml")["rods"])


def rod_sets() -> dict[str, list[str]]:
    """The same for the five rods of the packing game."""
    return {name: colors[:_GAME_RODS] for name, colors in all_rods().items()}


def _channels(color: str) -> list[int]:
    return list(bytes.fromhex(color[1:]))


@lru_cache(maxsize=256)
def tint(color: str, strength: float) -> str:
    """The colour thinned with white."""
    return "#" + bytes(round(255 - (255 - channel) * strength) for channel in _channels(color)).hex()


def deepened(light: str) -> str:
    """A light tint made twice as strong."""
    return "#" + bytes(max(0, 2 * channel - 255) for channel in _channels(light)).hex()
