"""Score sheets."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from generator.document import Group
from generator.errors import problem
from generator.layout.blocks import Block
from generator.materials.copies import Copy
from generator.materials.lesson import Kind, Lesson, Product, Sheet
from generator.materials.score_sheet.options import ScoreOptions


def build(options: ScoreOptions, lesson: Lesson) -> Product:
    heading = lesson.words("score.title")
    frame = lesson.frame(options, heading, options.game, named=False)
    paper: Callable[[Sequence[str]], list[Block]]
    if options.game == "packing":
        from generator.materials.score_sheet import packing_form, packing_paper

        if options.given("games"):
            raise problem("only-for-capture", options.at("games"), key="games")
        seats = lesson.config.group_size if options.per == "group" and not options.given("players") else 0
        players = max(options.players, seats)
        paper = packing_paper.sheet(lesson, options, frame, players)
        checker = partial(packing_form.checker, lesson, options, players)
    else:
        from generator.materials.score_sheet import capture_form, capture_paper

        if options.given("players") and options.players != 2:
            raise problem("capture-has-two", options.at("players"))
        players = 2
        paper = capture_paper.sheet(lesson, options, frame)
        checker = partial(capture_form.checker, lesson, options)

    @cache
    def bodies(names: tuple[str, ...]) -> list[Group]:
        return frame.flow(paper(names), 2, stretch=1.5)

    def sheet(copy: Copy) -> Sheet:
        names = [pupil.name for pupil in copy.members] if len(copy.members) <= players else []
        seated = (*names, *[""] * (players - len(names)))
        return Sheet(copy, [frame.page([body.at()], copy.id) for body in bodies(seated)])

    return Product(heading, sheet, checker if options.checker else None)


KIND = Kind(ScoreOptions, build, "group")
