"""The packing game's rules. The examples' points come from the scoring function."""

from functools import lru_cache
from itertools import combinations_with_replacement

from generator.games.packing.packing import Packing
from generator.games.packing.rods import PackingDice, Roll
from generator.games.packing.scoring import ALL_IN_POINTS, LEFTOVER_PENALTY
from generator.games.packing.solver import best_packing
from generator.geometry.polyomino import Shape
from generator.layout.blocks import Block, beside, stacked
from generator.layout.pen import Pen
from generator.layout.rods import layers, loose_rods, named_rod
from generator.layout.shelves import wrapped
from generator.materials.lesson import Lesson
from generator.materials.rules.parts import inner_width, panels, section

_FIGURE = Shape.of("XXXXX/XXXXX/.XX..")
_STEPS = "start", "throw", "pack", "ready", "score"
_NOTES = "holes", "flat", "bridge", "layers", "hold-back", "end"


@lru_cache(maxsize=8)  # the page is set again for each type size that is tried
def examples(dice: PackingDice) -> tuple[Packing, ...]:
    """Full, with empty cells, and with rods left over, in the colours that are in play."""
    for shape in (
        _FIGURE,
        *(Shape.of(f"{'X' * length}/" * 2) for length in dice.lengths),
    ):  # house rules may not fill ours
        mixes = (
            mix
            for count in range(2, shape.area // min(dice.lengths[-2:]) + 3)
            for mix in combinations_with_replacement(dice.lengths, count)
        )
        rolls = sorted((Roll.of(mix) for mix in mixes if sum(mix) == shape.area), key=lambda roll: roll.count(0))
        packings = (best_packing(shape, roll) for roll in rolls)
        if full := next((each for each in packings if each.result.outcome == "full"), None):
            break
    assert full
    (lying,) = full.layers
    spare = min(lying, key=lambda rod: abs(len(rod) - 3))
    rest = tuple(rod for rod in lying if rod is not spare)
    extra = Roll.of([*full.roll.lengths, min(dice.lengths, key=lambda length: abs(length - 4))])
    return full, Packing(shape, Roll.of(map(len, rest)), (rest,)), Packing(shape, extra, (lying,))


def _way_to_score(pen: Pen, packing: Packing, width: float, size: float) -> list[Block]:
    words, result, cell = pen.words, packing.result, size * 1.4
    key = f"rules.packing.{result.outcome}"
    picture = [
        *layers(pen, packing.shape, packing.layers, cell),
        *(rod.turned() for rod in loose_rods(pen, packing.left_over.lengths, cell * 0.8)),
    ]
    return [
        pen.paragraph(words(f"{key}.when"), width, size, True, anchor=0.5),
        beside(picture, 4).padded(width, cell * 3.4),
        pen.paragraph(
            words(f"{key}.rule", base=ALL_IN_POINTS, penalty=LEFTOVER_PENALTY), width, size * 0.92, anchor=0.5
        ),
        pen.paragraph(result.explain(words), width, size, True, pen.theme.accent, 0.5),
    ]


def sections(lesson: Lesson, mode: str | None, width: float, size: float) -> list[Block]:
    pen, config, dice = lesson.pen, lesson.config, lesson.config.packing_dice

    def say(key: str, **values: object) -> str:
        return lesson.words(f"rules.packing.{key}", **values)

    rods = wrapped(
        [named_rod(pen, length, size * 1.25, size * 0.8) for length in dice.lengths], width, size * 1.8, align=0
    )
    steps = [pen.numbered(number, say(f"step.{step}"), width, size) for number, step in enumerate(_STEPS, 1)]
    ways = [_way_to_score(pen, packing, inner_width(width, 3), size) for packing in examples(dice)]
    tallest = [max(way[part].height for way in ways) for part in range(len(ways[0]))]
    cards = [
        stacked([part.padded(height=height) for part, height in zip(way, tallest, strict=True)], 1) for way in ways
    ]
    bullet = pen.word("•", size, True, pen.theme.accent)
    notes = [
        beside([bullet, pen.paragraph(say(f"note.{note}", n=config.rounds), width - bullet.width - 2, size)], 2, 0)
        for note in _NOTES
    ]
    return [
        pen.paragraph(say("intro"), width, size),
        rods.padded(width, rods.height + 1),
        *section(pen, say("round"), steps, width, size),
        *section(
            pen, say("points"), [*panels(pen, cards, width, 3), pen.paragraph(say("area"), width, size)], width, size
        ),
        *section(pen, say("remember"), notes, width, size),
    ]
