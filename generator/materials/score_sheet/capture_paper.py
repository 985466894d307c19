"""Grid capture's score sheet on paper: each game's throws and result, and a tally of wins."""

from collections.abc import Callable, Sequence

from generator.games.capture.rules import MODES, TERRITORY_MODES
from generator.layout.blocks import Block, Box, beside, block, spread, stacked
from generator.layout.frame import Frame
from generator.layout.pen import Pen
from generator.layout.tables import Content, table
from generator.materials.capture_sheet.options import capture_sheets
from generator.materials.lesson import Lesson
from generator.materials.score_sheet.decision import decision_path
from generator.materials.score_sheet.options import ScoreOptions

_HEADS = 18


def _blank(pen: Pen, key: str, width: float = 11) -> Block:
    return beside([pen.word(pen.words(key), 2.9, False, pen.theme.muted), pen.blank(width, 6)], 1.2)


def _game(pen: Pen, number: int, width: float, row: float, count: str) -> Block:
    words, columns = pen.words, int((width - _HEADS - 7) / 7.4)
    title = pen.word(f"{words('score.game')} {number}", 4, True, pen.theme.accent)
    blanks = [_blank(pen, f"score.{key}", 11 if width > 150 else 7) for key in ("sheet", "mode", "starter", "won")]
    rows: list[list[Content]] = [[words("capture.throw")], [words(count)]]
    log = table(pen, [_HEADS, *[(width - _HEADS - 7) / columns] * columns], [row] * 2, rows, size=2.6, head_columns=1)
    players = [beside([pen.badge(str(player), 5.5), log], 1.5) for player in (1, 2)]
    return stacked([spread([title, *blanks], width), *players], 1)


def _paper_checker(pen: Pen, modes: set[str], width: float) -> list[Block]:
    words, parts = pen.words, []
    if modes - set(TERRITORY_MODES):
        steps = [(words(f"check.{name}"), words(f"check.{name}-then")) for name in ("exact", "too-big", "stranding")]
        parts.append(decision_path(pen, steps, words("check.draw"), width, "no"))
    if modes & set(TERRITORY_MODES):
        parts.append(pen.paragraph(words("check.territory"), width, 3.1))
    return [stacked([pen.heading(words("check.capture-title"), width, 4.2), *parts], 1.5)]


def sheet(lesson: Lesson, options: ScoreOptions, frame: Frame) -> Callable[[Sequence[str]], list[Block]]:
    pen, width = lesson.pen, frame.content.width
    modes = {mode for each in capture_sheets(lesson) for mode in ([each.mode] if each.mode else MODES)}
    checker = _paper_checker(pen, modes, width) if options.paper_checker else []
    room = frame.content.height - sum(each.height + 2 for each in checker) - 24
    row = min(9, max(6.2, (room / options.games - 10.1) / 4))
    count = "capture.taken" if modes <= set(TERRITORY_MODES) else "capture.free"
    games = [_game(pen, number, width, row, count) for number in range(1, options.games + 1)]
    wins = _blank(pen, "score.wins", 24)

    def for_names(names: Sequence[str]) -> list[Block]:
        items = []
        for n, name in enumerate(names):
            items += pen.name_line(Box(0, n * 10.5, width - wins.width - 6, 9), name, f"capture.player-{n + 1}")
            items.append(wins.at(width - wins.width, n * 10.5 + 3))
        return [block(items, width, 22), *games, *checker]

    return for_names
