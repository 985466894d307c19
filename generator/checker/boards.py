"""The config's boards, as checkers and game records know them."""

from generator.games.packing.register import Register, RegisteredBoard, folded_id
from generator.geometry.polyomino import Shape
from generator.materials.board.dealing import identified, in_play, listed, numbered
from generator.materials.lesson import Lesson


def board_shapes(lesson: Lesson) -> list[tuple[Shape, ...]]:
    """In the order of their numbers."""
    return [board.shapes for board in listed(lesson)]


def board_register(lesson: Lesson) -> Register:
    boards = listed(lesson)
    handouts = [
        RegisteredBoard(board.number, name, [copy.id, copy.plain_id], called)
        for board in boards
        for copy in board.handouts
        for name, called in zip(copy.names or [""], copy.called or [""], strict=True)
    ]
    register = Register.of(len(boards), handouts, [board.number for board in boards if not board.number_printed])
    materials = lesson.materials("board")
    by_seat = [options.per for options in materials] == ["pupil"] and not lesson.has_names(materials[0])
    return register._replace(spare_ids=_spare_ids(lesson, register), by_seat=by_seat)


def _spare_ids(lesson: Lesson, register: Register) -> dict[str, int]:
    """A change to the class list deals the sets anew, but the papers that are already printed stay in use."""
    ids = {
        folded_id(identified(copy, board).id): numbered(lesson)[board.shapes]
        for options in lesson.materials("board")
        if options.per and options.set and not options.pick
        for board in in_play(lesson, options)
        for copy in lesson.copies(options)
    }
    return {text: number for text, number in ids.items() if text not in register.by_id}
