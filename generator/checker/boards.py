"""The config's boards, as checkers and game records know them."""

from generator.games.packing.register import Register, RegisteredBoard
from generator.geometry.polyomino import Shape
from generator.materials.board.dealing import listed
from generator.materials.lesson import Lesson


def board_shapes(lesson: Lesson) -> list[tuple[Shape, ...]]:
    """In the order of their numbers."""
    return [board.shapes for board in listed(lesson)]


def board_register(lesson: Lesson) -> Register:
    boards = listed(lesson)
    handouts = [
        RegisteredBoard(board.number, name, [copy.id, copy.plain_id])
        for board in boards
        for copy in board.handouts
        for name in copy.names or [""]
    ]
    return Register(len(boards), handouts, [board.number for board in boards if not board.number_printed])
