"""Say whether a roll fits one layer of a figure. Comparing the volume with the area is not enough."""

from collections.abc import Iterator

from generator.chance import Chance
from generator.games.packing.levels import TIGHT
from generator.layout.blocks import beside
from generator.materials.worksheet.pictures import KEY_CARD, packing_picture, rod_list, small_figure, tick_boxes
from generator.materials.worksheet.task import Source, Task

AREAS = {"easy": (8, 13), "medium": (14, 19), "hard": (20, 26)}


def cases(chance: Chance) -> Iterator[str]:
    yield from chance.shuffled(["yes", "wrong-shape"])
    while True:
        yield from chance.shuffled(["yes", "yes", "wrong-shape", "too-much"])


def make(source: Source, case: str) -> Task:
    shape, words = source.figure(source.scaled(AREAS)), source.words
    roll = (
        source.roll(shape.area + 1, shape.area + TIGHT)
        if case == "too-much"
        else source.roll(shape.area - TIGHT, shape.area)
    )
    known = source.solver(shape)
    fits = known.fits(roll)
    source.require(fits == (case == "yes"))
    fullest = known.fullest(roll, layers=1)
    return Task(
        {"shape": shape.text, "roll": list(roll), "answer": fits},
        words("task.fits.prompt"),
        beside([small_figure(source, shape, 46), rod_list(source.pen, roll)], 8),
        tick_boxes(source.pen, [words("check.yes"), words("check.no")]),
        words("check.yes" if fits else "check.no").capitalize(),
        words(f"task.fits.{case}", volume=roll.volume, area=shape.area, most=roll.volume - fullest.left),
        packing_picture(source.pen, known.pack(roll, fullest), KEY_CARD, 15, 3),
        asks=frozenset([("fit", shape.family, roll)]),
    )


def fallback(case: str) -> str:
    """Short rods fit any figure that is large enough, so house dice may have no rolls of the wrong shape."""
    return "too-much" if case == "wrong-shape" else case
