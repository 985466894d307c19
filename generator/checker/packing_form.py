"""The packing game's checker as a PDF form."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from generator.checker import form
from generator.checker.boards import board_shapes
from generator.checker.form import GAP, CaptionedField, Part
from generator.checker.packing_script import script
from generator.document import Checker, Item, Rect, Style
from generator.games.packing.game import ROUND_FIELDS, field_names
from generator.games.packing.rods import LENGTHS
from generator.layout.blocks import Block, Box, block, stacked
from generator.layout.pen import Pen
from generator.layout.rods import rod
from generator.layout.scale import USUAL
from generator.layout.tables import Content, table
from generator.materials.lesson import Lesson
from generator.materials.score_sheet.options import ScoreOptions
from generator.theme import rod_sets

_NUMBER_COLUMN = 6
_COLUMN = 9.4
_HEAD = 18.5
_HEAD_PADDING = 0.6
_ROD_CELL = 1.6
_TALLEST_ROW = 13
_BOARD_BOX = 22
_TOTAL_BOX = 13
_POINTS_OUTLINE = 0.5


def _heading(pen: Pen, text: str, above: Block | None = None) -> Block:
    """Reads upward, since a column is narrower than its name at a size that can be read."""
    width = _COLUMN - 2 * _HEAD_PADDING
    height = _HEAD - 2 * _HEAD_PADDING - (above.height + _HEAD_PADDING if above else 0)
    if pen.width(text, USUAL.small) > height:
        text = pen.words.breakable(text, "- ")
    label = block(pen.label(Box(0, 0, height, width), text, USUAL.small, anchor=0), height, width)
    upright = label.reading_upward()
    return stacked([above, upright], _HEAD_PADDING, 0.5) if above else upright


def _head(lesson: Lesson, asked: Sequence[str], names: Mapping[str, str], widths: Sequence[float]) -> Part:
    pen = lesson.pen
    heads: list[Content] = [None]
    heads += [_heading(pen, pen.rod_name(length), rod(pen, length, _ROD_CELL, units=True)) for length in LENGTHS]
    heads += [_heading(pen, names[name]) for name in asked[len(LENGTHS) :]]
    heads += [_heading(pen, lesson.words("score.points")), lesson.words("form.verdict")]
    return Part(table(pen, widths, [_HEAD], [heads], size=USUAL.small, head_rows=1))


def _player_strip(lesson: Lesson, player: int, width: float) -> Part:
    words = lesson.words
    who = f"{words('score.player')} {player}"
    board = words("score.board")
    total = words("score.total")
    entries = [
        CaptionedField(f"p{player}_name", who, who),
        CaptionedField(f"p{player}_board", board, f"{who}: {words('form.board-hint')}", _BOARD_BOX),
        CaptionedField(f"p{player}_board_taken", "", f"{who}: {board}", width * 0.33, "said"),
        CaptionedField(f"p{player}_total", total, f"{who}: {total}", _TOTAL_BOX, "worked-out"),
    ]
    return form.strip(lesson.pen, entries, width)


def _player(
    lesson: Lesson, player: int, turns: range, asked: Mapping[str, str], widths: Sequence[float], row: float
) -> Part:
    """`asked` are a round's fields and their names. The player's name goes with their first rounds."""
    pen = lesson.pen
    words = lesson.words
    xs = list(accumulate(widths, initial=0.0))
    top = _player_strip(lesson, player, xs[-1]) if turns[0] == 1 else Part(block([], xs[-1], 0))
    below = top.block.height
    height = below + row * len(turns)
    items: list[Item] = [
        top.block.at(0, 0),
        table(pen, widths, [row] * len(turns), [[turn] for turn in turns], head_columns=1).at(0, below),
        Rect(xs[-3], below, widths[-2], height - below, Style(stroke=pen.theme.accent, width=_POINTS_OUTLINE)),
        form.outline(pen, xs[-1], height),
    ]
    fields = list(top.fields)
    for index, turn in enumerate(turns):
        *typed, points, verdict = (
            Box(x, below + index * row, w, row) for x, w in zip(xs[1:], widths[1:], strict=False)
        )
        prefix = f"p{player}_r{turn}"
        where = f"{words('score.player')} {player}, {words('score.round')} {turn}"
        for (name, called), box in zip(asked.items(), typed, strict=True):
            fields.append(form.field(f"{prefix}_{name}", box, f"{where}: {called}"))
        fields.append(form.field(f"{prefix}_points", points, f"{where}: {words('score.points')}", kind="worked-out"))
        fields.append(form.text_field(f"{prefix}_verdict", verdict, where))
    return Part(block(items, xs[-1], height), fields)


def _runs(rounds: int, longest: int) -> Iterator[range]:
    return (range(first, min(first + longest, rounds + 1)) for first in range(1, rounds + 1, longest))


def checker(lesson: Lesson, options: ScoreOptions, players: int) -> Checker:
    words = lesson.words
    config = lesson.config
    layered = len(config.scoring.layers) > 1
    # The scoring is there for a viewer in which the script does not run.
    lead = f"{words('form.packing-lead' if layered else 'form.one-layer-lead')} {config.scoring.in_brief(words)}"
    frame = form.form_frame(lesson, options, lead)
    names = field_names(words, rod_sets()[config.rod_colors], bool(board_shapes(lesson)))
    asked = {name: names[name] for name in ROUND_FIELDS if layered or name != "layers"}
    widths = [_NUMBER_COLUMN, *[_COLUMN] * (len(asked) + 1)]
    widths.append(frame.content.width - sum(widths))

    box = lesson.pen.scale.box
    under_head = form.form_height(frame) - _HEAD - GAP
    for_rows = under_head - players * (box + GAP) - box - GAP
    row = min(_TALLEST_ROW, max(box, for_rows / (players * config.rounds)))
    parts = [
        _player(lesson, player, turns, asked, widths, row)
        for player in range(1, players + 1)
        for turns in _runs(config.rounds, int((under_head - box) / row))
    ]
    parts.append(form.closing(lesson, frame.content.width))
    return form.assemble(lesson, frame, _head(lesson, list(asked), names, widths), parts, script(lesson, players))
