"""Boards for the packing game."""

from functools import cache, partial

from generator.games.packing.rods import LETTERS
from generator.materials.board.boards import Board, check_sizes, given_boards, measure_of, pile_of
from generator.materials.board.dealing import dealt, identified, is_personal, numbered
from generator.materials.board.equality import warn_if_unequal
from generator.materials.board.options import BoardOptions
from generator.materials.board.page import BoardPages, board_frame
from generator.materials.copies import Copy
from generator.materials.lesson import Kind, Lesson, Product, Sheet, caption


def build(options: BoardOptions, lesson: Lesson) -> Product:
    measure = measure_of(lesson, options)
    for given in [Board(pile_of(options))] if options.pick else given_boards(options)[: lesson.count(options)]:
        check_sizes(given, measure)
    boards = dealt(lesson, options)
    warn_if_unequal(lesson)
    bodies = cache(BoardPages(lesson, options).bodies)
    frame = cache(partial(board_frame, lesson))
    if not options.pick:
        for board in dict.fromkeys(board for board in boards if board.added):
            if len(bodies(board)) > 1:
                lesson.warn("balance-more-pages", options.at("balance"), n=board.added, pages=len(bodies(board)))

    @cache
    def described(board: Board, personal: bool) -> tuple[str, dict[str, object]]:
        number = numbered(lesson)[board.shapes]
        return _title(lesson, options, board, None if personal else number), _facts(board, number)

    def sheet(copy: Copy) -> Sheet:
        board = boards[copy.number]
        copy = identified(copy, board)
        title, facts = described(board, is_personal(options, copy))
        if options.pick and len(bodies(board)) > 1:
            lesson.warn("pick-more-pages", options.at("pick"))
        pages = [
            frame(title, body.hint).page([body.group.at()], copy.id, copy.names, caption(copy))
            for body in bodies(board)
        ]
        return Sheet(copy, [page._replace(blank_back=True) for page in pages], facts)

    return Product(lesson.words("board.heading"), sheet)


def _title(lesson: Lesson, options: BoardOptions, board: Board, number: int | None) -> str:
    words = lesson.words
    name = options.title or words.title(board.title)
    if number is None:
        return name or words("board.own-title")
    return words("board.named-title", number=number, title=name) if name else words("board.title", number=number)


def _facts(board: Board, number: int) -> dict[str, object]:
    figures = [
        {"label": letter, "shape": each.shape.text} | ({"by": each.by} if each.by else {})
        for letter, each in zip(LETTERS, board.figures, strict=False)
    ]
    return {"number": number, "figures": figures, "added": board.added}


KIND = Kind(BoardOptions, build, starter={"set": "animals"})
