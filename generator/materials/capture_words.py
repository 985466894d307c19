"""How the modes and the dice of grid capture are put into words, on sheets, rules and checkers alike."""

from collections.abc import Iterable, Sequence

from generator.games.capture.rules import (
    EXACT_MODES,
    MODE_CODES,
    MODES,
    ORDINARY_DIE,
    TERRITORY_MODES,
    Setup,
)
from generator.text.wording import Wording

_FAMILIES = {
    "exact": EXACT_MODES,
    "overshoot": ("overshoot", "overshoot-if-room"),
    "territory": TERRITORY_MODES,
}
"""The three traditional ways to win, and the modes that are their variants."""


def family_of(mode: str) -> str:
    return next(family for family, modes in _FAMILIES.items() if mode in modes)


def families(modes: Iterable[str]) -> dict[str, list[str]]:
    """These modes under their families, both in the order of their codes."""
    found: dict[str, list[str]] = {}
    for mode in sorted(set(modes), key=MODES.index):
        found.setdefault(family_of(mode), []).append(mode)
    return found


def modes_to_choose(young: bool) -> Sequence[str]:
    """For a sheet that names none. The youngest choose among the three ways, without their variants."""
    return [modes[0] for modes in _FAMILIES.values()] if young else MODES


def family_name(words: Wording, family: str) -> str:
    return words(f"mode.family.{family}.name")


def mode_name(words: Wording, mode: str) -> str:
    """For a mode that stands alone."""
    return f"{MODE_CODES[mode]} {words(f'mode.{mode}.name')}"


def variant_name(words: Wording, mode: str) -> str:
    """For a mode that stands under its family's name."""
    key = f"mode.{mode}.variant"
    return f"{MODE_CODES[mode]} {words(key)}" if words.has(key) else mode_name(words, mode)


def mode_rule(words: Wording, setup: Setup) -> str:
    return words(f"mode.{setup.mode}.rule", exact=MODE_CODES[setup.exact_rule])


def own_dice(words: Wording, setup: Setup) -> str:
    """Empty for two ordinary dice."""
    if all(sorted(die) == sorted(ORDINARY_DIE) for die in setup.dice):
        return ""
    first, second = map(_faces, setup.dice)
    return words("capture.own-dice", first=first, second=second)


def _faces(die: Sequence[int]) -> str:
    """`1–12` for a die that has each of those numbers once, or else all its faces."""
    low = min(die)
    high = max(die)
    if sorted(die) == list(range(low, high + 1)):
        return f"{low}–{high}"
    return ", ".join(map(str, die))
