"""Draw different blocks of a thrown size."""

from itertools import product

from generator.geometry.polyomino import Shape, neighbours
from generator.layout.blocks import beside, stacked
from generator.layout.dice import die
from generator.layout.figures import figure, figure_fill
from generator.layout.grids import squares
from generator.layout.shelves import wrapped
from generator.materials.worksheet.pictures import KEY_CARD
from generator.materials.worksheet.task import Source, Task

SIZES = {"easy": (4, 5), "medium": (6, 8), "hard": (9, 12)}
WANTED = {"easy": 3, "medium": 4, "hard": 5}


def _grown(source: Source, size: int) -> Shape:
    cells = [(0, 0)]
    while len(cells) < size:
        cells.append(source.chance.pick(sorted({beside for cell in cells for beside in neighbours(cell)} - set(cells))))
    shape = Shape(cells)
    return shape.turned() if shape.rows > shape.columns else shape


def make(source: Source, case: None) -> Task:
    pen, faces = source.pen, source.chance.pick(list(product(*source.setup.dice)))
    size = sum(faces)
    source.require(3 <= size <= 24)
    source.within(size, SIZES)
    examples = list({shape.family: shape for shape in (_grown(source, size) for _ in range(20))}.values())[
        : WANTED[source.level]
    ]
    source.require(len(examples) == WANTED[source.level] or not source.strict)
    rows = max(5, -(-len(examples) * size * 2 // 14))
    cell = min(2.2, KEY_CARD / max(shape.columns for shape in examples))
    return Task(
        {"dice": list(faces), "size": size, "count": len(examples), "answer": [shape.text for shape in examples]},
        source.words("task.blocks.prompt", n=len(examples)),
        beside([stacked([die(pen, face, 9) for face in faces], 2), squares(pen, 14, rows, 5)], 4),
        None,
        source.words("task.blocks.answer", n=size),
        source.words("task.blocks.working", first=faces[0], second=faces[1], n=size),
        wrapped([figure(pen, shape, cell, figure_fill(pen, 1)) for shape in examples], KEY_CARD, 1.8),
        asks=frozenset([("blocks", size)]),
    )
