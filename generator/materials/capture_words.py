"""How the modes and the dice of grid capture are put into words, on sheets, rules and checkers alike."""

from generator.games.capture.rules import MODE_CODES, ORDINARY_DIE, Setup
from generator.wording import Wording


def mode_name(words: Wording, mode: str) -> str:
    return f"{MODE_CODES[mode]} {words(f'mode.{mode}.name')}"


def mode_rule(words: Wording, setup: Setup) -> str:
    return words(f"mode.{setup.mode}.rule", exact=mode_name(words, setup.exact_rule))


def own_dice(words: Wording, setup: Setup) -> str:
    """Empty for two ordinary dice."""
    if all(sorted(die) == sorted(ORDINARY_DIE) for die in setup.dice):
        return ""
    first, second = (",\u00a0".join(map(str, die)) for die in setup.dice)
    return words("capture.own-dice", first=first, second=second)
