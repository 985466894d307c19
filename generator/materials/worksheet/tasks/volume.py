"""Add up a roll's rods. At `easy` every rod is pictured and can be counted; above it there are only the dice."""

from generator.layout.rods import loose_rods
from generator.layout.shelves import wrapped
from generator.materials.worksheet.pictures import CARD, answer_box, dice_row, volume_sum
from generator.materials.worksheet.task import Source, Task

VOLUMES = {"easy": (8, 19), "medium": (20, 35), "hard": (36, 56)}


def make(source: Source, case: None) -> Task:
    roll, pen, easy = source.roll(*source.scaled(VOLUMES)), source.pen, source.level == "easy"
    return Task(
        {"roll": list(roll), "answer": roll.volume},
        source.words("task.volume.prompt-rods" if easy else "task.volume.prompt"),
        wrapped(loose_rods(pen, roll.lengths, 5, units=True), CARD - 8, 2.5) if easy else dice_row(source, roll),
        answer_box(pen, "task.volume.caption", width=58),
        str(roll.volume),
        volume_sum(roll, source.words("times")),
        asks=frozenset([("volume", roll)]),
    )
