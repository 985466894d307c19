"""Which board each copy gets, and what the boards are known by: number, id and pupil's name."""

from typing import NamedTuple

from generator import limits
from generator.materials.board.authors import signed
from generator.materials.board.boards import Board, Shapes, given_boards, known_equal, pile_of
from generator.materials.board.options import BoardOptions, rules_of
from generator.materials.copies import Copy
from generator.materials.lesson import Lesson
from generator.resources import templates
from generator.text.errors import problem


class BoardCopy(NamedTuple):
    """One printed copy of a board."""

    id: str
    plain_id: str
    """The id that does not follow the figures, by which a stored game may name the board."""
    names: tuple[str, ...]
    """As the class list has them."""
    called: tuple[str, ...]
    """As they are printed."""


class ListedBoard(NamedTuple):
    number: int
    shapes: Shapes
    title: str
    """Its material's title or its set's, if it has one. `Wording.title` translates it."""
    number_printed: bool
    handouts: tuple[BoardCopy, ...]


def dealt(lesson: Lesson, options: BoardOptions) -> list[Board]:
    """One board for each copy, the same in every edition."""
    teacher = lesson.teacher
    return teacher.once(options, lambda: _deal(teacher, options))


def _deal(lesson: Lesson, options: BoardOptions) -> list[Board]:
    _check(lesson, options)
    if options.generate:
        from generator.materials.board.generating import generated

        return generated(lesson, options)
    if options.pick:
        from generator.materials.board.picked import picked

        return picked(lesson, options)
    boards = in_turn(lesson, options)
    return [boards[turn_of(copy, len(boards))] for copy in lesson.copies(options)]


def turn_of(copy: Copy, boards: int) -> int:
    """Which of the boards that are dealt in turn the copy gets, from 0. A pupil's `board` goes before their seat."""
    own = None if copy.owner is None else copy.members[0].board
    return (own - 1 if own else copy.seat) % boards


def in_turn(lesson: Lesson, options: BoardOptions) -> list[Board]:
    """The boards that the material deals in turn, with whatever makes them fair. Generated ones are not among them."""

    def boards() -> list[Board]:
        given = [Board(signed(each.figures, lesson.config.pupils), each.title) for each in given_boards(options)]
        if not options.balance or known_equal(lesson.materials("board"), rules_of(lesson.config)):
            return given
        from generator.materials.board.fairness import balanced

        return [balanced(lesson.teacher, options, board) for board in given]

    return lesson.teacher.once((in_turn, options), boards)


def in_play(lesson: Lesson, options: BoardOptions) -> list[Board]:
    """The material's different boards, in the order of their numbers."""
    boards = list(dict.fromkeys(dealt(lesson, options)))
    # Where pupils hold their boards, a board also holds its number, whoever is first in the list or has left it.
    held = options.per == "pupil" and any(pupil.board for pupil in lesson.config.pupils)
    return in_turn(lesson, options) if held and options.set and not options.pick else boards


def _check(lesson: Lesson, options: BoardOptions) -> None:
    boards = given_boards(options)
    rounds = lesson.config.rounds
    fewest = options.generate or min((len(board.figures) for board in boards), default=0)
    if not fewest:
        raise problem("board-needs-figures", options.at(), known=", ".join(templates("figures")))
    if options.pick:
        _check_pick(lesson, options)
    elif (most := max((len(board.figures) for board in boards), default=0)) > limits.BOARD_FIGURES.most:
        raise problem("board-needs-pick", options.at("figures", "set"), n=most, most=limits.BOARD_FIGURES.most)
    elif fewest < rounds and (options.generate or not options.balance):
        raise problem("too-few-figures", options.at("figures", "set", "generate"), n=fewest, rounds=rounds)
    if options.generate:
        if options.balance:
            lesson.warn("nothing-to-balance", options.at("balance"))
        return
    unused = ("level", "holes") if options.balance else ("level", "areas", "holes")
    for key in filter(options.given, unused):
        lesson.warn("only-for-generated", options.at(key), key=key)
    if not options.pick:
        _check_turns(lesson, options)


def _check_pick(lesson: Lesson, options: BoardOptions) -> None:
    """With `balance`, a pile may be short: it gets figures enough for the rounds."""
    assert options.pick
    pile = len(pile_of(options))
    if options.pick < lesson.config.rounds and not options.balance:
        raise problem("too-few-figures", options.at("pick"), n=options.pick, rounds=lesson.config.rounds)
    if options.pick > pile and not options.balance:
        raise problem("pick-too-many", options.at("pick"), pick=options.pick, n=pile)


def _check_turns(lesson: Lesson, options: BoardOptions) -> None:
    boards = given_boards(options)
    count = lesson.count(options)
    if len(boards) > count and not options.per:  # a small class simply needs fewer
        lesson.warn("sets-left-out", options.at("set"), n=len(boards), copies=count)
    most = max(len(each.set) for each in lesson.materials("board") if each.per == options.per)
    if options.per == "pupil" and 1 < len(boards) == most:
        for pupil in lesson.config.pupils:
            if pupil.board and pupil.board > most:
                given = (pupil.board - 1) % most + 1
                lesson.warn("no-such-set", options.at("set"), name=pupil.name, board=pupil.board, n=most, given=given)


def numbered(lesson: Lesson) -> dict[Shapes, int]:
    """Every different board in the config, and its number."""
    return lesson.teacher.once(numbered, lambda: _numbered(lesson))


def _numbered(lesson: Lesson) -> dict[Shapes, int]:
    boards = (board for options in lesson.materials("board") for board in in_play(lesson, options))
    different = dict.fromkeys(board.shapes for board in boards)
    return {shapes: number for number, shapes in enumerate(different, 1)}


def is_personal(options: BoardOptions, copy: Copy) -> bool:
    """A board that was made for one named pupil prints no number, since a newcomer would change it."""
    return bool(options.differs_by_copy and options.per == "pupil" and copy.names)


def identified(copy: Copy, board: Board) -> Copy:
    """With the id that is printed, which follows the figures."""
    return copy.showing(board.text)


def listed(lesson: Lesson) -> list[ListedBoard]:
    """The config's boards in the order of their numbers, the same in every edition."""
    return lesson.teacher.once(listed, lambda: _listed(lesson))


def _listed(lesson: Lesson) -> list[ListedBoard]:
    handouts: dict[Shapes, list[BoardCopy]] = {shapes: [] for shapes in numbered(lesson)}
    titles: dict[Shapes, str] = {}
    with_number: set[Shapes] = set()
    for options in lesson.materials("board"):
        for board in in_play(lesson, options):
            titles.setdefault(board.shapes, options.title or board.title)
            if not options.differs_by_copy:
                with_number.add(board.shapes)
        for copy, board in zip(lesson.copies(options), dealt(lesson, options), strict=True):
            names = tuple(pupil.name for pupil in copy.members if pupil.name)
            called = tuple(filter(None, copy.called))
            handouts[board.shapes].append(BoardCopy(identified(copy, board).id, copy.plain_id, names, called))
            if not is_personal(options, copy):
                with_number.add(board.shapes)
    return [
        ListedBoard(number, shapes, titles[shapes], shapes in with_number, tuple(handouts[shapes]))
        for shapes, number in numbered(lesson).items()
    ]
