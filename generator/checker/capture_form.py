"""Grid capture's checker: the form, and the data of its script."""

from generator.checker import form
from generator.checker.form import CaptionedField, Part, Script
from generator.document import Checker, Item
from generator.games.capture.rules import MODE_CODES, MODES
from generator.games.capture.tables import capture_tables
from generator.games.capture.tally import GAME_FIELDS, PLAYERS, field_names
from generator.games.typed import MOST_CELLS_COUNTED
from generator.layout.blocks import Box, block
from generator.layout.scale import USUAL
from generator.layout.tables import Content, shares, table
from generator.materials.capture_sheet.options import capture_sheets
from generator.materials.capture_words import mode_name, mode_rule
from generator.materials.lesson import Lesson
from generator.materials.score_sheet.options import ScoreOptions
from generator.text.wording import NO_BREAK

_HEAD = 5
_BOX = 12
_TITLE_INDENT = 2
_COLUMNS = (20, 118, 30, 20)
_SHEET_KEYS = ("columns", "rows", "mode", "dice", "exact_rule")


def _players(lesson: Lesson, width: float) -> Part:
    pen = lesson.pen
    words = lesson.words
    wins = words("score.wins")
    entries = []
    for player in PLAYERS:
        who = words(f"capture.player-{player}")
        entries.append(CaptionedField(f"p{player}_name", who, who))
        entries.append(CaptionedField(f"p{player}_total", wins, f"{who}: {wins}", _BOX, "worked-out"))
    names = form.strip(pen, entries, width)
    # A mode's code and name stay on one line.
    listed = " · ".join(mode_name(words, mode).replace(" ", NO_BREAK) for mode in MODES)
    modes = pen.paragraph(listed, width, USUAL.small)
    below = names.block.height + form.GAP
    items = [names.block.at(0, 0), form.outline(pen, width, names.block.height), modes.at(0, below)]
    return Part(block(items, width, below + modes.height), names.fields)


def _game(lesson: Lesson, game: int, width: float) -> Part:
    pen = lesson.pen
    words = lesson.words
    names = field_names(words)
    row = pen.scale.box
    title = f"{words('score.game')} {game}"
    entries = [CaptionedField(f"g{game}_{name}", names[name], f"{title}: {names[name]}", _BOX) for name in GAME_FIELDS]
    top = form.strip(pen, entries, width)
    widths = shares(width, _COLUMNS)
    rows: list[list[Content]] = [[None, names["throws"], names["cells"], words("capture.free")]]
    rows += [[words(f"capture.player-{player}")] for player in PLAYERS]
    log = table(pen, widths, [_HEAD, row, row], rows, size=USUAL.small, head_rows=1, head_columns=1)
    verdict = Box(0, row + log.height, width, row)
    items: list[Item] = [
        top.block.at(0, 0),
        pen.text(_TITLE_INDENT, row / 2, title, USUAL.prompt, bold=True, color=pen.theme.accent),
        log.at(0, row),
        form.outline(pen, width, verdict.bottom),
    ]
    fields = list(top.fields)
    for player in PLAYERS:
        throws, cells, free = (Box(sum(widths[:n]), _HEAD + player * row, widths[n], row) for n in (1, 2, 3))
        prefix = f"p{player}_g{game}"
        where = f"{title}, {words(f'capture.player-{player}')}"
        fields += [
            form.text_field(f"{prefix}_throws", throws, f"{where}: {names['throws']}", "typed"),
            form.field(f"{prefix}_cells", cells, f"{where}: {names['cells']}"),
            form.field(f"{prefix}_free", free, f"{where}: {words('capture.free')}", kind="worked-out"),
        ]
    fields.append(form.text_field(f"g{game}_verdict", verdict, title))
    return Part(block(items, width, verdict.bottom), fields)


def _script(lesson: Lesson, games: int) -> Script:
    # A sheet without a mode has boxes to tick.
    sheets = [each.setup._replace(mode=each.mode or "") for each in capture_sheets(lesson)]
    game = {
        "game": "capture",
        "games": games,
        "sheets": [{key: getattr(sheet, key) for key in _SHEET_KEYS} for sheet in sheets],
    }
    screen = {
        "modes": {mode: mode_name(lesson.words, mode) for mode in MODES},
        "modeRules": [{mode: mode_rule(lesson.words, each._replace(mode=mode)) for mode in MODES} for each in sheets],
        "codes": MODE_CODES,
        "free": lesson.words("capture.free"),
    }
    tables = capture_tables(sheets) | {"mostTyped": MOST_CELLS_COUNTED}
    return Script(game, {}, tables, lambda words: {"names": field_names(words)}, dict(screen))


def checker(lesson: Lesson, options: ScoreOptions) -> Checker:
    frame = form.form_frame(lesson, options, lesson.words("form.capture-lead"))
    width = frame.content.width
    games = [_game(lesson, game, width) for game in range(1, options.games + 1)]
    parts = [_players(lesson, width), *games, form.closing(lesson, width)]
    return form.assemble(lesson, frame, None, parts, _script(lesson, options.games))
