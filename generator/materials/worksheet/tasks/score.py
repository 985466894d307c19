"""Score a pictured packing."""

from collections.abc import Iterator

from generator.chance import Chance
from generator.materials.worksheet.pictures import CARD, KEY_CARD, answer_box, packing_picture
from generator.materials.worksheet.task import Source, Task

AREAS = {"easy": (6, 10), "medium": (11, 16), "hard": (17, 22)}
MOST_OFF = {"easy": 3, "medium": 6, "hard": 12}
"""How many cells may be empty, or how much volume left over."""


def cases(chance: Chance) -> Iterator[tuple[str, int]]:
    """Any three in a row of each six have all three outcomes and both numbers of layers."""
    while True:
        outcomes, first = chance.shuffled(["full", "empty", "left"]), chance.below(2)
        yield from ((outcomes[n % 3], 1 + (n + first) % 2) for n in range(6))


def make(source: Source, case: tuple[str, int]) -> Task:
    (outcome, layers), shape = case, source.figure(source.scaled(AREAS))
    room, off = shape.area * layers, MOST_OFF[source.level]
    roll = source.roll(
        *{"full": (room, room), "empty": (room - off, room - 1), "left": (room + 1, room + off)}[outcome]
    )
    known = source.solver(shape)
    result = known.fullest(roll, layers)
    source.require(result.outcome == outcome and result.left <= off and result.empty < shape.area)
    packing = known.pack(roll, result)
    source.require(all(packing.layers))
    return Task(
        {"shape": shape.text, "roll": list(roll), "layers": layers, "left": result.left, "answer": result.points},
        source.words("task.score.prompt"),
        packing_picture(source.pen, packing, CARD, 24, 5.2),
        answer_box(source.pen, "task.score.caption", width=58),
        source.words("task.points", n=result.points),
        result.explain(source.words),
        packing_picture(source.pen, packing, KEY_CARD, 13, 2.6),
        asks=frozenset([("fit", shape.family, roll)]),
        shows=frozenset([("area", shape.family)]),
    )


def fallback(case: tuple[str, int]) -> tuple[str, int]:
    """The dice may never give enough rods for two layers of the teacher's figures, or few enough for one."""
    return case[0], 3 - case[1]
