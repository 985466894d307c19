"""Boards for the packing game."""

from functools import cache

from generator.document import Group
from generator.games.packing.rods import LETTERS
from generator.layout.frame import Frame
from generator.layout.shelves import evenly
from generator.materials.board.cards import GAP, board_frame, card, check_sizes
from generator.materials.board.dealing import Board, dealt, numbered
from generator.materials.board.options import BoardOptions
from generator.materials.copies import Copy
from generator.materials.lesson import Kind, Lesson, Product, Sheet, caption


def build(options: BoardOptions, lesson: Lesson) -> Product:
    pen, words, boards = lesson.pen, lesson.words, dealt(lesson, options)
    room = board_frame(lesson).content
    for board in dict.fromkeys(boards):
        check_sizes(pen, options, board.figures, room)

    @cache
    def laid_out(board: Board) -> tuple[Frame, list[Group], dict[str, object]]:
        number, name = numbered(lesson)[board.shapes], options.title or board.title
        title = words("board.named-title", number=number, title=name) if name else words("board.title", number=number)
        cards = [card(pen, options, index, each) for index, each in enumerate(board.figures)]
        figures = [{"label": letter, "shape": shape.text} for letter, shape in zip(LETTERS, board.shapes, strict=False)]
        bodies = [Group(page) for page in evenly(cards, room, GAP)]
        return board_frame(lesson, title), bodies, {"number": number, "figures": figures}

    def sheet(copy: Copy) -> Sheet:
        frame, bodies, facts = laid_out(boards[copy.number])
        pages = [frame.page([body.at()], copy.id, copy.names, caption(copy)) for body in bodies]
        return Sheet(copy, [page._replace(blank_back=True) for page in pages], facts)

    return Product(words("board.heading"), sheet)


KIND = Kind(BoardOptions, build, starter={"set": "animals"})
