"""The tables that the packing game's checker looks things up in."""

from collections.abc import Sequence

from generator import limits
from generator.checker.boards import board_register, board_shapes
from generator.checker.form import Script
from generator.games.packing.game import field_names
from generator.games.packing.judge import REMARKED, VOIDING
from generator.games.packing.rods import LENGTHS, STANDARD_DICE
from generator.games.packing.scoring import LAYERS, Result
from generator.games.packing.solver import Solver, solver
from generator.games.packing.tables import score_table
from generator.games.typed import MOST_IN_A_ROUND
from generator.geometry.details import Details, Stroke
from generator.materials.board.dealing import in_play
from generator.materials.lesson import Lesson
from generator.materials.on_screen import screen_theme
from generator.text.wording import Wording
from generator.theme import rod_sets, tint

_FIGURE_TINT = 0.4
_SOFT_HYPHEN = "\u00ad"


def _witnesses(known: Solver) -> list[list[int]]:
    """Each of the greatest packings. A rod is one number: its first cell, its length, and whether it goes down."""

    def coded(rod: Sequence[tuple[int, int]]) -> int:
        row, column = rod[0]
        down = 1 if rod[1][0] != row else 0
        return (row * known.shape.columns + column) << 4 | len(rod) << 1 | down

    return [list(map(coded, rods)) for rods in known.witnesses.values()]


def _path_data(stroke: Stroke) -> str:
    points = " ".join(f"{round(x, 2):g} {round(y, 2):g}" for x, y in stroke.points)
    return f"M{points}" if stroke.fill == "none" else f"M{points}z"


def _looks(lesson: Lesson) -> list[list[dict[str, object]]]:
    """Each figure's colour and details, as on its board's paper."""
    palette = screen_theme(lesson).figures

    def look(index: int, color: str | None, details: Details) -> dict[str, object]:
        return {
            "color": tint(color or palette[index % len(palette)], _FIGURE_TINT),
            "details": [(stroke.fill, _path_data(stroke)) for stroke in details],
        }

    boards = {board.shapes: board for options in lesson.materials("board") for board in in_play(lesson, options)}
    return [
        [look(index, figure.color, figure.details) for index, figure in enumerate(board.figures)]
        for board in map(boards.__getitem__, board_shapes(lesson))
    ]


def _record_lines(lesson: Lesson) -> list[str]:
    """The rules, as a saved record gives them."""
    config = lesson.config
    lines = [f"rounds: {config.rounds}", f"scoring: {config.scoring.name}", f"rod-colors: {config.rod_colors}"]
    if config.packing_dice != STANDARD_DICE:
        lines.append("packing-dice:")
        lines += [
            f"  {length}: {list(faces)}" for length, faces in zip(LENGTHS, config.packing_dice.faces, strict=True)
        ]
    return lines


def script(lesson: Lesson, players: int) -> Script:
    config = lesson.config
    scoring = config.scoring
    most = config.packing_dice.most
    boards = board_shapes(lesson)
    solved = {shape.text: solver(shape, most.long) for board in boards for shape in board}
    areas = {known.shape.area for known in solved.values()} or range(1, limits.FIGURE_CELLS.most + 1)

    def speak(words: Wording) -> dict[str, object]:
        tables = {layers: score_table(scoring, layers, areas, most.volume, words) for layers in scoring.layers}
        return {
            "names": field_names(words, rod_sets()[config.rod_colors], bool(boards)),
            "scores": {layers: table._asdict() for layers, table in tables.items()},
        }

    game: dict[str, object] = {
        "game": "packing",
        "players": players,
        "rounds": config.rounds,
        "dice": config.packing_dice.faces,
        "rod_colors": config.rod_colors,
        "boards": [[shape.text for shape in board] for board in boards],
    }
    game |= scoring.as_stored()
    extras: dict[str, object] = {"register": board_register(lesson).for_checker()}
    tables = {
        "fits": {text: {n: f"{known.fitting(n):x}" for n in scoring.layers} for text, known in solved.items()},
        "counts": [count + 1 for count in most],
        "layers": scoring.layers,
        "voiding": VOIDING,
        "remarked": REMARKED,
        "mostLayers": max(LAYERS),
        "mostCells": limits.FIGURE_CELLS.most,
        "mostTyped": MOST_IN_A_ROUND,
    }
    nothing_in = Result(max(areas), most.volume, left=most.volume, scoring=scoring)
    screen: dict[str, object] = {
        "labels": [lesson.words.breakable(lesson.pen.rod_name(length), _SOFT_HYPHEN) for length in LENGTHS],
        "packings": {text: _witnesses(known) for text, known in solved.items()},
        "looks": _looks(lesson),
        "rule": scoring.in_brief(lesson.words),
        "minusPoints": nothing_in.points < 0,
        "mostRods": limits.RODS.most,
        "rules": _record_lines(lesson),
    }
    return Script(game, extras, tables, speak, screen)
