"""A capture sheet's keys, and what the other materials take from the config's sheets."""

from generator.config.capture import SetupOptions
from generator.config.dice import Die
from generator.config.fields import Choice, Integer, Length
from generator.config.options import option
from generator.config.settings import MaterialOptions
from generator.materials.lesson import Lesson


class CaptureOptions(SetupOptions, MaterialOptions):
    """A sheet for one pair's game of grid capture: two areas that meet at a centre line."""

    cell: float | None = option(Length(3, 100), None)
    per_page: str = option(Choice(("1", "2", "4")), "1", everyday=True)
    games: int = option(Integer(1, 8), 1, everyday=True)


def capture_sheets(lesson: Lesson) -> list[CaptureOptions]:
    """The config's sheets in the order of their numbers, or the usual sheet if it has none."""
    return lesson.materials("capture-sheet") or [CaptureOptions()]


def capture_dice(lesson: Lesson) -> list[tuple[str, Die]]:
    """Each different pair of dice, with the name of the first sheet that uses it."""
    pairs: dict[object, tuple[int, tuple[Die, ...]]] = {}
    for number, sheet in enumerate(capture_sheets(lesson), 1):
        pairs.setdefault(sheet.setup.dice, (number, sheet.dice))
    return [
        (lesson.words("capture.title", number=number) if len(pairs) > 1 else "", die)
        for number, pair in pairs.values()
        for die in pair
    ]
