"""Score sheets."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from math import ceil

from generator.document import Group
from generator.layout.blocks import Block
from generator.layout.frame import Frame
from generator.materials.copies import Copy
from generator.materials.lesson import Kind, Lesson, Product, Sheet
from generator.materials.score_sheet.options import CAPTURE_PLAYERS, ScoreOptions
from generator.text.errors import problem

_GAP = 2
_STRETCH = 1.5

Paper = Callable[[Sequence[str]], list[Block]]
"""Lays a sheet out for as many names as it has seats."""


def _seatings(names: Sequence[str], seats: int) -> Iterator[tuple[str, ...]]:
    """More names than seats are shared evenly among as many sheets as they need."""
    sheets = ceil(len(names) / seats) if any(names) else 1
    waiting = list(names) if any(names) else []
    for remaining in range(sheets, 0, -1):
        count = ceil(len(waiting) / remaining)
        yield (*waiting[:count], *[""] * (seats - count))
        del waiting[:count]


def build(options: ScoreOptions, lesson: Lesson) -> Product:
    heading = lesson.words("score.title")
    frame = lesson.frame(options, heading, options.game, named=False)
    paper: Callable[[int], Paper]
    if options.game == "packing":
        from generator.materials.score_sheet import packing_paper

        if options.given("games"):
            raise problem("only-for-capture", options.at("games"), key="games")
        paper = cache(partial(packing_paper.sheet, lesson, options, frame))
    else:
        from generator.materials.score_sheet import capture_paper

        if options.given("players") and options.players != CAPTURE_PLAYERS:
            raise problem("capture-has-two", options.at("players"))
        paper = cache(lambda seats: capture_paper.sheet(lesson, options, frame))

    @cache
    def bodies(names: tuple[str, ...]) -> list[Group]:
        return frame.flow(paper(len(names))(names), _GAP, stretch=_STRETCH)

    def frame_for(copy: Copy) -> Frame:
        if not copy.match:
            return frame
        game, table = copy.match
        match = lesson.words("tournament.match", game=game, table=table)
        return lesson.frame(options, f"{heading}: {match}", options.game, named=False)

    def sheet(copy: Copy) -> Sheet:
        seatings = _seatings(copy.called, options.seats(len(copy.called), lesson.config.group_size))
        own = frame_for(copy)
        return Sheet(copy, [own.page([body.at()], copy.id) for seated in seatings for body in bodies(seated)])

    return Product(heading, sheet)


KIND = Kind(ScoreOptions, build, "group")
