"""The packing game's checker: the form, and the tables that its script looks things up in."""

from itertools import accumulate

from generator import limits
from generator.document import Checker, Item, Rect, Style
from generator.games.packing.game import ROUND_FIELDS, field_names
from generator.games.packing.rods import LENGTHS
from generator.games.packing.scoring import ALL_IN_POINTS, LAYERS, LEFTOVER_PENALTY
from generator.games.packing.solver import Solver, solver
from generator.layout.blocks import Box, block
from generator.layout.tables import Content, shares, table
from generator.materials.board.dealing import numbered
from generator.materials.lesson import Lesson
from generator.materials.score_sheet.form import GAP, Part, assemble, closing, field, form_frame, worked_out
from generator.materials.score_sheet.options import ScoreOptions
from generator.materials.score_sheet.packing_paper import rod_heading
from generator.theme import named_colors, rod_sets

_NAME_ROW, _HEAD = 8.5, 12


def _player(lesson: Lesson, player: int, widths: list[float], row: float, names: dict[str, str]) -> Part:
    pen, words, rounds = lesson.pen, lesson.words, lesson.config.rounds
    xs, height = list(accumulate(widths, initial=0.0)), _NAME_ROW + row * rounds
    who = f"{words('score.player')} {player}"
    boxes = {"name": Box(20, 1, 62, 6.5), "board": Box(xs[-2] + 4, 1, 12, 6.5), "total": Box(xs[-1] - 19, 1, 18, 6.5)}
    items: list[Item] = [Rect(0, 0, xs[-1], _NAME_ROW, Style(pen.theme.panel))]
    for name, box in boxes.items():
        caption = who if name == "name" else words(f"score.{name}")
        items += [
            pen.blank(*box[2:]).at(*box[:2]),
            pen.text(box.x - 1.5, _NAME_ROW / 2, caption, 3, bold=True, anchor=1, room=17),
        ]
    items += [
        table(pen, widths, [row] * rounds, [[n] for n in range(1, rounds + 1)], size=3.2, head_columns=1).at(
            0, _NAME_ROW
        ),
        Rect(xs[-3], _NAME_ROW, widths[-2], row * rounds, Style(stroke=pen.theme.accent, width=0.5)),
        Rect(0, 0, xs[-1], height, Style(stroke=pen.theme.ink, width=0.5), 0.8),
    ]
    fields = [
        field(f"p{player}_name", boxes["name"], who, centred=False),
        field(f"p{player}_board", boxes["board"], f"{who}: {words('score.board')}"),
    ]
    for turn in range(1, rounds + 1):
        cells = [Box(x, _NAME_ROW + (turn - 1) * row, width, row) for x, width in zip(xs[1:], widths[1:], strict=False)]
        prefix, where = f"p{player}_r{turn}", f"{who}, {words('score.round')} {turn}"
        fields += [
            field(f"{prefix}_{name}", box, f"{where}: {names[name]}")
            for name, box in zip(ROUND_FIELDS, cells, strict=False)
        ]
        fields.append(worked_out(f"{prefix}_points", cells[-2], f"{where}: {words('score.points')}"))
        fields.append(
            worked_out(f"{prefix}_verdict", cells[-1], where, size=min(2.9, row / 4), centred=False, lines=True)
        )
    fields.append(worked_out(f"p{player}_total", boxes["total"], f"{who}: {words('score.total')}"))
    return Part(block(items, xs[-1], height), fields)


def _witnesses(known: Solver) -> list[list[int]]:
    """Each of the greatest packings. A rod is one number: its first cell, its length, and whether it goes down."""
    columns = known.shape.columns
    return [
        [((rod[0][0] * columns + rod[0][1]) * 8 + len(rod)) * 2 + (rod[0][0] != rod[1][0]) for rod in rods]
        for rods in known.witnesses.values()
    ]


def checker(lesson: Lesson, options: ScoreOptions, players: int) -> Checker:
    pen, words, config = lesson.pen, lesson.words, lesson.config
    boards, dice, frame = list(numbered(lesson)), config.packing_dice, form_frame(lesson, options)
    names = field_names(words, rod_sets()[config.rod_colors], bool(boards))
    widths = shares(frame.content.width, [6, *[10.5] * len(LENGTHS), 10, 10, 10, 10, 11, 78.5])
    heads: list[Content] = [None, *(rod_heading(pen, length, widths[1]) for length in LENGTHS)]
    heads += [*(names[name] for name in ROUND_FIELDS[len(LENGTHS) :]), words("score.points"), words("form.verdict")]
    end = closing(lesson, frame.content.width)
    room = frame.content.height - _HEAD - end.block.height - GAP - players * (_NAME_ROW + GAP)
    row = min(12, max(9, room / (players * config.rounds) - 0.01))
    head = Part(table(pen, widths, [_HEAD], [heads], size=2.6, head_rows=1))
    parts = [head, *(_player(lesson, player, widths, row, names) for player in range(1, players + 1)), end]

    shapes = dict.fromkeys(shape for board in boards for shape in board)
    solved = {shape.text: solver(shape, dice.most.long) for shape in shapes}
    game = {
        "game": "packing",
        "players": players,
        "rounds": config.rounds,
        "dice": dice.faces,
        "rod_colors": config.rod_colors,
        "boards": [[shape.text for shape in board] for board in boards],
    }
    tables = {
        "fits": {text: [f"{known.fitting(layers):x}" for layers in LAYERS] for text, known in solved.items()},
        "names": names,
        "allIn": ALL_IN_POINTS,
        "penalty": LEFTOVER_PENALTY,
        "mostCells": limits.FIGURE_CELLS.most,
    }
    screen: dict[str, object] = {
        "rods": [named_colors()[name] for name in rod_sets()[config.rod_colors]],
        "labels": [words.breakable(pen.rod_name(length), "\u00ad") for length in LENGTHS],
        "packings": {text: _witnesses(known) for text, known in solved.items()},
    }
    return assemble(lesson, frame, parts, game, dict(tables), screen)
