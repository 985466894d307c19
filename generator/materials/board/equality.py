"""Tells the teacher when boards that are played against each other are not equally good."""

from collections.abc import Sequence
from contextlib import suppress

from generator.materials.board.boards import known_equal
from generator.materials.board.dealing import dealt
from generator.materials.board.options import BoardOptions, rules_of
from generator.materials.lesson import Lesson
from generator.text.errors import RodprintError


def warn_if_unequal(lesson: Lesson) -> None:
    lesson.teacher.once(warn_if_unequal, lambda: _compare_all(lesson.teacher))


def _compare_all(lesson: Lesson) -> None:
    """Everyone gets a board of each material that has `per`, so its boards meet only each other."""
    given = [options for options in lesson.materials("board") if not options.generate]
    rivals = [[options] for options in given if options.per]
    rivals.append([options for options in given if not options.per])
    for materials in rivals:
        # Odds that are past a limit must not keep the boards from being printed.
        with suppress(RodprintError):
            _compare(lesson, materials)


def _compare(lesson: Lesson, materials: Sequence[BoardOptions]) -> None:
    rules = rules_of(lesson.config)
    if all(options.balance and not options.kept for options in materials):
        return
    boards = {board.shapes for options in materials for board in dict.fromkeys(dealt(lesson, options))}
    if len(boards) < 2 or known_equal(materials, rules):
        return
    from generator.games.packing.odds import FAIR, expected_total

    totals = [expected_total(shapes, rules) for shapes in boards]
    if max(totals) - min(totals) > FAIR:
        place = materials[0].at("set", "figures")
        lesson.warn("boards-unequal", place, least=round(min(totals), 1), most=round(max(totals), 1))
