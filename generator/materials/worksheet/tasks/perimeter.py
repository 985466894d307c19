"""Count the cell sides round a figure."""

from generator.materials.worksheet.pictures import KEY_CARD, answer_box, small_figure
from generator.materials.worksheet.task import Source, Task

PERIMETERS = {"easy": (10, 16), "medium": (18, 24), "hard": (26, 60)}
_AREAS = {"easy": (5, 12), "medium": (11, 22), "hard": (16, 30)}


def make(source: Source, case: None) -> Task:
    shape = source.figure(_AREAS[source.level] if source.strict else (3, 35), any_own=True)
    source.within(shape.perimeter, PERIMETERS)
    sides = [
        abs(a[0] - b[0]) + abs(a[1] - b[1])
        for loop in shape.outline
        for a, b in zip(loop, loop[1:] + loop[:1], strict=True)
    ]
    return Task(
        {"shape": shape.text, "answer": shape.perimeter},
        source.words("task.perimeter.prompt-holes" if shape.holes else "task.perimeter.prompt"),
        small_figure(source, shape),
        answer_box(source.pen, "task.perimeter.caption", "task.perimeter.unit"),
        str(shape.perimeter),
        f"{' + '.join(map(str, sides))} = {shape.perimeter}",
        small_figure(source, shape, KEY_CARD, 12, 2.4),
        asks=frozenset([("perimeter", shape.family)]),
    )
