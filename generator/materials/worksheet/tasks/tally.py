"""Throw 36 times, and compare the tally with what the dice should give."""

from generator.layout.blocks import Block, beside, stacked
from generator.layout.dice import die
from generator.layout.pen import Pen
from generator.layout.shelves import wrapped
from generator.layout.tables import Content, table
from generator.materials.worksheet.pictures import KEY_CARD
from generator.materials.worksheet.task import Source, Task

GIVEN = {"easy": 36, "medium": 12, "hard": 0}
"""How many of the sums in the addition table are filled in."""


def _counts(pen: Pen, throws: list[tuple[int, int]]) -> Block:
    return table(pen, [KEY_CARD / 6] * len(throws), [4.2] * 2, list(zip(*throws, strict=True)), size=2.8, head_rows=1)


def make(source: Source, case: None) -> Task:
    pen, words, (down, across), throws = source.pen, source.words, source.setup.dice, source.setup.throws
    sums: list[list[Content]] = [["+", *(die(pen, face, 5.4) for face in across)]]
    for row, face in enumerate(down):
        given = (row * len(across) + column < GIVEN[source.level] for column in range(len(across)))
        sums.append(
            [
                die(pen, face, 5.4),
                *(face + other if shown else None for other, shown in zip(across, given, strict=True)),
            ]
        )
    addition = table(pen, [6.8] * 7, [6.8] * 7, sums, size=3.3, head_rows=1, head_columns=1)
    room = source.width - addition.width - 4 if source.width > 150 else source.width
    logs, each = [], int((room - 18) / 7.5)
    for start in range(0, len(throws), each):
        part = list(throws)[start : start + each]
        rows: list[list[Content]] = [
            [words("task.tally.sum"), *part],
        ]
        rows += [[words(f"task.tally.{name}")] for name in ("marks", "count", "theory")]
        widths = [18, *[(room - 18.1) / min(each, len(throws))] * len(part)]
        logs.append(table(pen, widths, [7, 24.6, 8, 8], rows, head_rows=1, head_columns=1, head_size=3))
    return Task(
        {"dice": [list(down), list(across)], "answer": {str(throw): ways for throw, ways in throws.items()}},
        words("task.tally.prompt"),
        wrapped([addition, stacked(logs, 2)], source.width, 4),
        beside(
            [
                pen.word(words("task.tally.compare"), 3.5),
                pen.blank(max(20, source.width - pen.width(words("task.tally.compare"), 3.5) - 3), 7.5),
            ],
            2,
        ),
        words("task.tally.answer"),
        words("task.tally.working"),
        stacked([_counts(pen, list(throws.items())[start : start + 6]) for start in range(0, len(throws), 6)], 1),
        asks=frozenset(["tally"]),
    )
