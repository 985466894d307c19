"""Fill a true-size figure exactly with real rods."""

from generator.games.packing.scoring import Result
from generator.games.packing.tilings import count_tilings
from generator.layout.blocks import beside
from generator.layout.figures import TRUE_CELL, figure, figure_fill
from generator.materials.worksheet.pictures import KEY_CARD, packing_picture, rod_list
from generator.materials.worksheet.task import Source, Task

AREAS = {"easy": (8, 12), "medium": (13, 18), "hard": (16, 24)}
MANY = 50
SOLUTIONS = {"easy": (13, MANY), "medium": (5, 49), "hard": (1, 4)}


def make(source: Source, case: None) -> Task:
    shape = source.figure(source.scaled(AREAS))
    source.require(source.figures or shape.columns <= 6)  # leaves room for the rods on a half-page card
    roll, known, pen = source.roll(shape.area, shape.area), source.solver(shape), source.pen
    source.require(known.fits(roll) and (roll.volume > roll.white or not source.strict))
    source.within(count_tilings(shape, roll, min(MANY, SOLUTIONS[source.level][1] + 1)), SOLUTIONS)
    ways, packing = count_tilings(shape, roll, MANY), known.pack(roll, Result(shape.area, roll.volume))
    picture = figure(pen, shape, TRUE_CELL, figure_fill(pen, shape.area), role="figure")
    return Task(
        {
            "shape": shape.text,
            "roll": list(roll),
            "answer": packing.placements(),
            "solutions": ways if ways < MANY else None,
        },
        source.words("task.pack.prompt"),
        beside([picture, rod_list(pen, roll, 2.8 if shape.columns > 5 else 3.6)], 2.5 if shape.columns > 5 else 6),
        None,
        source.words("task.pack.answer", n=ways),
        source.words("task.pack.many" if ways == MANY else "task.pack.ways", n=ways),
        packing_picture(pen, packing, KEY_CARD, 19, 3.8),
        asks=frozenset([("fit", shape.family, roll)]),
        shows=frozenset([("area", shape.family)]),
    )
