"""List the throws that win from a position, and say how likely a win is."""

from generator.games.capture.rules import EXACT_MODES
from generator.layout.blocks import beside, stacked
from generator.layout.dice import die
from generator.layout.grids import Drawn, game_picture
from generator.materials.worksheet.pictures import answer_box
from generator.materials.worksheet.task import Source, Task

WAYS = {"easy": (1, 3), "medium": (4, 10), "hard": (11, 35)}
"""How many of the 36 pairs of faces win."""
_COLUMNS = 6


def make(source: Source, case: None) -> Task:
    pen, words = source.pen, source.words
    setup = source.setup._replace(mode=source.chance.pick((EXACT_MODES[0], "overshoot")))
    free = source.chance.between(1, max(setup.throws))
    winning = {throw: ways for throw, ways in setup.throws.items() if setup.call(free, throw) == "filled"}
    ways, pairs = sum(winning.values()), sum(setup.throws.values())
    source.require(0 < ways < pairs)
    source.within(ways, WAYS)
    rows = max(4, free // _COLUMNS + 2)
    taken = [divmod(cell, _COLUMNS) for cell in range(rows * _COLUMNS - free)]
    dice = stacked([beside([die(pen, face, 6) for face in faces], 1) for faces in setup.dice], 2)
    working = " + ".join(map(str, winning.values())) + f" = {ways}" * (len(winning) > 1)
    return Task(
        {"free": free, "mode": setup.mode, "answer": {"throws": list(winning), "ways": ways, "of": pairs}},
        words("task.winning-throws.overshoot" if setup.mode == "overshoot" else "task.winning-throws.exact"),
        beside([game_picture(pen, _COLUMNS, rows, [Drawn(0, taken)], 4.6, False), dice], 8),
        stacked(
            [
                answer_box(pen, "task.winning-throws.sums", width=44),
                answer_box(pen, "task.winning-throws.chance", "task.winning-throws.of"),
            ],
            1.5,
        ),
        f"{ways}/{pairs} ≈ {words.percent(ways / pairs)}",
        words("task.winning-throws.working", free=free, sums=", ".join(map(str, winning)), ways=working),
        asks=frozenset([("winning", tuple(winning))]),
    )
