"""The boards of `generate`: a different one for each copy."""

from collections.abc import Sequence
from math import isqrt

from generator import limits
from generator.config.figures import Figure
from generator.games.packing.fair_boards import Dealer, Demands
from generator.games.packing.levels import suitable_areas
from generator.materials.board.boards import Board, Shapes, measure_of
from generator.materials.board.options import BoardOptions, rules_of
from generator.materials.copies import Copy
from generator.materials.lesson import Lesson, Progress
from generator.text.errors import located, problem

_USUAL_SIDE = 6


def dealer_for(lesson: Lesson, options: BoardOptions) -> Dealer:
    assert options.generate
    rules = rules_of(lesson.config)
    measure = measure_of(lesson, options)
    areas = options.areas or suitable_areas(rules.dice, rules.scoring)
    side = _USUAL_SIDE if areas[1] <= _USUAL_SIDE**2 else isqrt(areas[1]) + 1
    most_rows, most_columns = measure.largest
    largest = min(side, most_rows), min(side + 1, most_columns)
    demands = Demands(options.generate, options.level, areas, options.holes, largest, rules)
    seed = lesson.material_identity(options)
    with located(options.at("generate")):
        return lesson.deals.get((seed, demands, measure), lambda: Dealer(seed, demands, measure.on_one_page))


def generated(lesson: Lesson, options: BoardOptions) -> list[Board]:
    copies = lesson.copies(options)
    limits.GENERATED_BOARDS.check(len(copies), options.at("generate"))
    dealer = dealer_for(lesson, options)
    identities = frozenset(copy.identity for copy in copies)
    with located(options.at("generate")):
        deal = lesson.deals.get((dealer, identities), lambda: _deal(dealer, copies, lesson.progress))
    return [Board(tuple(map(Figure, deal[copy.identity]))) for copy in copies]


def _deal(dealer: Dealer, copies: Sequence[Copy], progress: Progress) -> dict[object, Shapes]:
    boards: dict[object, Shapes] = {}
    taken: set[frozenset[str]] = set()
    # If two pupils draw the very same board, who keeps it must not depend on the order of the class list.
    for done, copy in enumerate(sorted(copies, key=lambda copy: copy.plain_id)):
        progress("boards", done, len(copies))
        offers = dealer.boards(copy.identity)
        shapes = next((offer for offer in offers if _families(offer) not in taken), None)
        if shapes is None:
            raise problem("generate-not-fair", n=len(copies), found=done)
        taken.add(_families(shapes))
        boards[copy.identity] = shapes
    return boards


def _families(shapes: Shapes) -> frozenset[str]:
    return frozenset(shape.family for shape in shapes)
