"""Pick the one of three figures on which a roll scores best."""

from generator.games.packing.rods import LETTERS
from generator.layout.blocks import beside, stacked
from generator.layout.shelves import wrapped
from generator.materials.worksheet.pictures import KEY_CARD, dice_row, packing_picture, small_figure, tick_boxes
from generator.materials.worksheet.task import Source, Task
from generator.wording import signed

AREAS = {"easy": (8, 14), "medium": (12, 20), "hard": (14, 22)}
LEADS = {"easy": (10, 999), "medium": (4, 9), "hard": (1, 3)}
"""By how many points the best figure beats the next."""


def make(source: Source, case: None) -> Task:
    pen, areas = source.pen, source.scaled(AREAS)
    first = source.figure(areas)
    near = (max(3, first.area - 3), first.area + 3) if source.strict else areas
    shapes = source.chance.shuffled([first, *(source.figure(near, any_own=True) for _ in range(2))])
    one_layer = source.level == "easy" and source.strict
    room = source.chance.pick(shapes).area * (1 if one_layer else source.chance.between(1, 2))
    roll = source.roll(room - 3, room)
    results = [source.solver(shape).best(roll) for shape in shapes]
    second, best = sorted(result.points for result in results)[-2:]
    source.require(best > second and (best > 0 or not source.strict))
    source.within(best - second, LEADS)
    answer = [result.points for result in results].index(best)
    cell = min(4.6, *(min(32 / shape.columns, 23 / shape.rows) for shape in shapes))
    figures = [
        beside([pen.badge(LETTERS[n], 5), small_figure(source, shape, most=cell)], 1, 0)
        for n, shape in enumerate(shapes)
    ]
    others = ", ".join(f"{LETTERS[n]}:\u00a0{signed(result.points)}" for n, result in enumerate(results) if n != answer)
    choices = tick_boxes(pen, LETTERS[: len(shapes)])
    return Task(
        {"shapes": [shape.text for shape in shapes], "roll": list(roll), "answer": answer},
        source.words("task.choose.prompt"),
        wrapped([*figures, stacked([dice_row(source, roll), choices], 4, 0.5)], source.width, 4.5),
        None,
        LETTERS[answer],
        f"{results[answer].explain(source.words)} ({others})",
        packing_picture(pen, source.solver(shapes[answer]).pack(roll, results[answer]), KEY_CARD, 13, 2.6),
        asks=frozenset(("fit", shape.family, roll) for shape in shapes),
    )
