"""Which board each copy gets, and the boards' numbers through the config."""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

from generator import limits
from generator.config.figures import Figure
from generator.errors import located, problem
from generator.geometry.polyomino import Shape
from generator.layout.shelves import one_page
from generator.materials.board.cards import GAP, STRIP, board_frame, card_size
from generator.materials.board.options import BoardOptions
from generator.materials.lesson import Lesson
from generator.resources import templates


class Board(NamedTuple):
    figures: tuple[Figure, ...]
    title: str = ""

    @property
    def shapes(self) -> tuple[Shape, ...]:
        return tuple(each.shape for each in self.figures)


def dealt(lesson: Lesson, options: BoardOptions) -> list[Board]:
    """One board for each copy."""
    teacher = lesson.teacher
    return teacher.once(options, lambda: _deal(teacher, options))


def _deal(lesson: Lesson, options: BoardOptions) -> list[Board]:
    boards = [Board(tuple(each.values()), each.title) for each in options.set] or [Board(options.figures)]
    fewest, rounds = options.generate or min(len(board.figures) for board in boards), lesson.config.rounds
    if not fewest:
        raise problem("board-needs-figures", options.at(), known=", ".join(templates("figures")))
    if fewest < rounds:
        raise problem("too-few-figures", options.at("figures", "set", "generate"), n=fewest, rounds=rounds)
    if options.generate:
        with located(options.at("generate")):
            return _generated(lesson, options, options.generate)
    for key in filter(options.given, ("level", "areas", "holes")):
        lesson.warn("only-for-generated", options.at(key), key=key)
    if len(boards) > (count := lesson.count(options)) > 0:
        lesson.warn("sets-left-out", options.at("set"), n=len(boards), copies=count)
    return [boards[copy.seat % len(boards)] for copy in lesson.copies(options)]


def numbered(lesson: Lesson) -> dict[tuple[Shape, ...], int]:
    """Every different board in the config, and its number."""
    return lesson.teacher.once(numbered, lambda: _numbered(lesson))


def _numbered(lesson: Lesson) -> dict[tuple[Shape, ...], int]:
    different = dict.fromkeys(board.shapes for options in lesson.materials("board") for board in dealt(lesson, options))
    return {shapes: number for number, shapes in enumerate(different, 1)}


def _generated(lesson: Lesson, options: BoardOptions, count: int) -> list[Board]:
    from generator.games.packing.fair_boards import Dealer, Demands
    from generator.games.packing.levels import suitable_areas

    config, room, copies = lesson.config, board_frame(lesson).content, lesson.copies(options)
    limits.GENERATED_BOARDS.check(len(copies))

    def on_one_page(shapes: Sequence[Shape]) -> tuple[Shape, ...] | None:
        rows = one_page([card_size(lesson.pen, options, Figure(shape)) for shape in shapes], room, GAP)
        return tuple(shapes[index] for row in rows for index in row) if rows else None

    areas = options.areas or suitable_areas(config.packing_dice)
    side = max(6, isqrt(areas[1]) + (areas[1] > 36))
    largest = min(side, int((room.height - STRIP) / options.cell)), min(side + 1, int(room.width / options.cell))
    demands = Demands(count, options.level, areas, options.holes, largest, config.packing_dice, config.rounds)
    dealer = Dealer(lesson.material_identity(options), demands, on_one_page)
    boards: dict[str, Board] = {}
    taken: set[frozenset[str]] = set()
    # If two pupils draw the very same board, who keeps it must not depend on the order of the class list.
    for done, copy in enumerate(sorted(copies, key=lambda copy: copy.id)):
        lesson.progress("boards", done, len(copies))
        offers = ((frozenset(shape.family for shape in shapes), shapes) for shapes in dealer.boards(copy.identity))
        families, shapes = next((offer for offer in offers if offer[0] not in taken), (frozenset(), ()))
        if not shapes:
            raise problem("generate-not-fair", n=len(copies), found=done)
        taken.add(families)
        boards[str(copy.identity)] = Board(tuple(map(Figure, shapes)))
    return [boards[str(copy.identity)] for copy in copies]
