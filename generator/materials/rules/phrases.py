"""What the rule sheets and the teacher's page take from the config, and the words that they pick."""

from collections import Counter
from typing import NamedTuple

from generator.games.capture.rules import Setup
from generator.materials.capture_sheet.options import capture_sheets
from generator.materials.capture_words import modes_to_choose, own_dice
from generator.materials.copies import table_of
from generator.materials.lesson import Lesson
from generator.text.wording import Wording


class Phrases(NamedTuple):
    words: Wording
    game: str
    brief: bool
    """For children who are learning to read. A phrase under `short` then stands for the full one."""

    def __call__(self, key: str, /, **values: object) -> str:
        short = f"rules.{self.game}.short.{key}"
        if self.brief and self.words.has(short):
            return self.words(short, **values)
        return self.words(f"rules.{self.game}.{key}", **values)


def phrases(lesson: Lesson, game: str) -> Phrases:
    brief = lesson.pen.scale.young or lesson.config.scoring.uses_counters
    return Phrases(lesson.words, game, brief)


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def most_players(lesson: Lesson) -> int:
    """At the fullest table."""
    config = lesson.config
    tables = Counter(map(table_of, config.pupils))
    unseated = tables.pop("", 0)
    sizes = list(tables.values())
    if unseated or not sizes:
        sizes.append(config.group_size)
    return max(sizes)


def setups_in_play(lesson: Lesson, mode: str | None = None) -> dict[str, Setup]:
    """Each mode that the config's sheets have or leave open, with the sheet that it is played on."""
    sheets = capture_sheets(lesson)
    setups: dict[str, Setup] = {}
    # A sheet that names a mode goes before one that only offers it.
    for sheet in sorted(sheets, key=lambda sheet: sheet.mode is None):
        for each in [sheet.mode] if sheet.mode else modes_to_choose(lesson.pen.scale.young):
            setups.setdefault(each, sheet.setup._replace(mode=each))
    if mode:
        return {mode: setups.get(mode, sheets[0].setup._replace(mode=mode))}
    return setups


def dice_in_play(lesson: Lesson) -> str:
    """Names the dice that are not ordinary, sheet by sheet."""
    words = lesson.words
    sheets = capture_sheets(lesson)
    if len({sheet.setup.dice for sheet in sheets}) == 1:
        return own_dice(words, sheets[0].setup)
    parts = []
    for number, sheet in enumerate(sheets, 1):
        if dice := own_dice(words, sheet.setup):
            parts.append(f"{words('capture.title', number=number)}. {dice}")
    return sentences(*parts)
