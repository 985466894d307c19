"""Count a figure's cells."""

from generator.materials.worksheet.pictures import KEY_CARD, answer_box, small_figure
from generator.materials.worksheet.task import Source, Task

AREAS = {"easy": (6, 12), "medium": (13, 22), "hard": (23, 32)}


def make(source: Source, case: None) -> Task:
    shape = source.figure(AREAS[source.level] if source.strict else (3, 35))
    rows = [str(row.count("X")) for row in shape.text.split("/")]
    return Task(
        {"shape": shape.text, "answer": shape.area},
        source.words("task.area.prompt"),
        small_figure(source, shape),
        answer_box(source.pen, "task.area.caption", "task.area.unit"),
        str(shape.area),
        source.words("task.area.working", sum=" + ".join(rows), n=shape.area),
        small_figure(source, shape, KEY_CARD, 12, 2.4),
        asks=frozenset([("area", shape.family)]),
    )
