"""Pick the one of three blocks that the referee allows."""

from itertools import product

from generator.games.capture.referee import Game
from generator.games.packing.rods import LETTERS
from generator.geometry.polyomino import Cell, neighbours
from generator.layout.blocks import beside, stacked
from generator.layout.dice import die
from generator.layout.grids import Drawn, game_picture
from generator.materials.worksheet.pictures import KEY_CARD
from generator.materials.worksheet.task import Miss, Source, Task

SIZES = {"easy": (3, 4), "medium": (5, 6), "hard": (7, 9)}
_COLUMNS, _ROWS = 6, 7


def _grown(source: Source, start: Cell, size: int, taken: set[Cell]) -> set[Cell]:
    cells = {start}
    while len(cells) < size:
        edge = {(r, c) for cell in cells for r, c in neighbours(cell) if 0 <= r < _ROWS and 0 <= c < _COLUMNS}
        source.require(edge := edge - cells - taken)
        cells.add(source.chance.pick(sorted(edge)))
    return cells


def make(source: Source, case: None) -> Task:
    chance, pen, words = source.chance, source.pen, source.words
    faces = chance.pick(list(product(*source.setup.dice)))
    throw, mode = sum(faces), "territory-chain" if source.setup.mode == "territory-chain" else "territory"
    source.require(2 <= throw <= 16)
    source.within(throw, SIZES)
    own = _grown(source, (0, chance.below(_COLUMNS)), chance.between(4, 7), set())
    game = Game(source.setup._replace(columns=_COLUMNS, rows=_ROWS, mode=mode))
    game.taken[0] = game.field.mask(own)
    free = sorted(set(product(range(_ROWS), range(_COLUMNS))) - own)

    def candidate(fault: str) -> set[Cell]:
        for _ in range(40):
            first = {"wrong-size": throw + chance.pick((-1, 1)), "block-in-pieces": throw // 2}.get(fault, throw)
            cells = _grown(source, chance.pick(free), first, own)
            if fault == "block-in-pieces":
                cells |= _grown(source, chance.pick(free), throw - first, own)
            if game.block_fault(throw, cells) == fault:
                return cells
        raise Miss

    faults = chance.shuffled(["", *chance.shuffled(["wrong-size", "block-in-pieces", "loose-block"])[:2]])
    blocks, answer = [candidate(fault) for fault in faults], faults.index("")
    pictures = [
        game_picture(pen, _COLUMNS, _ROWS, [Drawn(0, own), Drawn(0, cells, True)], 3.6, False) for cells in blocks
    ]
    choices = [
        stacked([each, beside([pen.blank(5, 5), pen.word(LETTERS[n], 3.7)], 1.5)], 1.5, 0.5)
        for n, each in enumerate(pictures)
    ]
    return Task(
        {
            "throw": throw,
            "mode": mode,
            "own": sorted(map(list, own)),
            "blocks": [sorted(map(list, b)) for b in blocks],
            "answer": answer,
        },
        words("task.legal.prompt"),
        beside([stacked([die(pen, face, 8) for face in faces], 2), *choices], 3.4, 0.3),
        None,
        LETTERS[answer],
        " ".join(f"{LETTERS[n]}:\u00a0{words(f'fault.{fault}')}." for n, fault in enumerate(faults) if fault),
        game_picture(pen, _COLUMNS, _ROWS, [Drawn(0, own), Drawn(0, blocks[answer], True)], KEY_CARD / 18, False),
        asks=frozenset([("legal", frozenset(own), throw)]),
    )
