"""Grid capture's checker: the form, and the tables that its script looks things up in."""

from generator.document import Checker, Item, Rect, Style
from generator.games.capture.rules import EXACT_MODES, MODE_CODES, MODES, TERRITORY_MODES, Setup
from generator.games.capture.tally import GAME_FIELDS, PLAYERS, field_names
from generator.layout.blocks import Box, block
from generator.layout.tables import Content, shares, table
from generator.materials.capture_sheet.options import capture_sheets
from generator.materials.capture_words import mode_name
from generator.materials.lesson import Lesson
from generator.materials.score_sheet.form import Part, assemble, closing, field, form_frame, worked_out
from generator.materials.score_sheet.options import ScoreOptions

_TOP, _HEAD, _ROW, _VERDICT = 8.5, 4.5, 9.5, 9.5


def _players(lesson: Lesson, width: float) -> Part:
    pen, words = lesson.pen, lesson.words
    items: list[Item] = []
    fields = []
    for player in PLAYERS:
        x, who = (player - 1) * (width / 2 + 2), words(f"capture.player-{player}")
        name, wins = Box(x, 4, width / 2 - 22, 8), Box(x + width / 2 - 20, 4, 18, 8)
        for box, caption in ((name, who), (wins, words("score.wins"))):
            items += [pen.blank(*box[2:]).at(*box[:2]), pen.text(box.x + 1, 1.8, caption, 2.8, color=pen.theme.muted)]
        fields += [
            field(f"p{player}_name", name, who, centred=False),
            worked_out(f"p{player}_total", wins, f"{who}: {words('score.wins')}"),
        ]
    modes = pen.paragraph(" · ".join(mode_name(words, mode) for mode in MODES), width, 2.8, color=pen.theme.muted)
    return Part(block([*items, modes.at(0, 13)], width, 13 + modes.height), fields)


def _game(lesson: Lesson, game: int, width: float) -> Part:
    pen, words, names = lesson.pen, lesson.words, field_names(lesson.words)
    title, height = f"{words('score.game')} {game}", _TOP + _HEAD + 2 * _ROW + _VERDICT
    items: list[Item] = [
        Rect(0, 0, width, _TOP, Style(pen.theme.panel)),
        pen.text(2, _TOP / 2, title, 4, bold=True, color=pen.theme.accent),
    ]
    fields = []
    for n, name in enumerate(GAME_FIELDS):
        box = Box(width - 13 - (len(GAME_FIELDS) - 1 - n) * 41, 1, 12, 6.5)
        items += [
            pen.blank(*box[2:]).at(*box[:2]),
            pen.text(box.x - 1.5, _TOP / 2, names[name], 2.9, anchor=1, room=26),
        ]
        fields.append(field(f"g{game}_{name}", box, f"{title}: {names[name]}"))
    widths = shares(width, [18, 124, 26, 20])
    rows: list[list[Content]] = [[None, names["throws"], names["cells"], words("capture.free")]]
    rows += [[words(f"capture.player-{player}")] for player in PLAYERS]
    items.append(table(pen, widths, [_HEAD, _ROW, _ROW], rows, size=2.7, head_rows=1, head_columns=1).at(0, _TOP))
    items.append(Rect(0, 0, width, height, Style(stroke=pen.theme.ink, width=0.5), 0.8))
    for player in PLAYERS:
        throws, cells, free = (
            Box(sum(widths[:n]), _TOP + _HEAD + (player - 1) * _ROW, widths[n], _ROW) for n in (1, 2, 3)
        )
        prefix, where = f"p{player}_g{game}", f"{title}, {words(f'capture.player-{player}')}"
        fields += [
            field(f"{prefix}_throws", throws, f"{where}: {names['throws']}", size=3.2, centred=False, lines=True),
            field(f"{prefix}_cells", cells, f"{where}: {names['cells']}"),
            worked_out(f"{prefix}_free", free, f"{where}: {words('capture.free')}"),
        ]
    verdict = Box(1, height - _VERDICT, width - 2, _VERDICT)
    fields.append(worked_out(f"g{game}_verdict", verdict, title, size=3, centred=False, lines=True))
    return Part(block(items, width, height), fields)


def checker(lesson: Lesson, options: ScoreOptions) -> Checker:
    words, frame, sheets = lesson.words, form_frame(lesson, options), capture_sheets(lesson)
    width = frame.content.width
    parts = [
        _players(lesson, width),
        *(_game(lesson, game, width) for game in range(1, options.games + 1)),
        closing(lesson, width),
    ]
    game = {
        "game": "capture",
        "games": options.games,
        "sheets": [each.setup._replace(mode=each.mode or "")._asdict() for each in sheets],
    }
    tables = {
        "sums": [list(each.setup.throws) for each in sheets],
        "fillable": [
            "".join(str(int(s.can_fill(n))) for n in range(2 * s.cells + 1)) for s in (each.setup for each in sheets)
        ],
        "losing": {
            mode: [call for call in ("too-big", "stranding") if Setup(mode=mode).loses(call)] for mode in EXACT_MODES
        },
        "codes": MODE_CODES,
        "territory": TERRITORY_MODES,
        "names": field_names(words),
    }
    screen: dict[str, object] = {
        "modes": {mode: mode_name(words, mode) for mode in MODES},
        "free": words("capture.free"),
    }
    return assemble(lesson, frame, parts, game, dict(tables), screen)
