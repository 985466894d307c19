"""Where the parts of a capture sheet go. Each half is drawn for the player who sits on that side."""

from generator.document import Group, Item, Paper, Path, Rect, Style
from generator.games.capture.field import column_name
from generator.games.capture.rules import MODES, TERRITORY_MODES
from generator.layout.blocks import Block, Box, beside, line, stacked
from generator.layout.frame import MARGIN, Frame
from generator.layout.grids import grid_lines
from generator.layout.pen import Pen
from generator.layout.shelves import SLACK, wrapped
from generator.layout.tables import Content, table
from generator.materials.capture_sheet.options import CaptureOptions, capture_sheets
from generator.materials.capture_words import mode_name, mode_rule, own_dice
from generator.materials.lesson import Lesson

_EDGE = 5  # beside an area, for the rows' numbers
_FOOT = 14  # under an area, for the columns' letters, "home row" and the name
_PANEL = 30  # the least width of the roll log beside an area
_LOG_ROW = 6.5
_BETWEEN = 6


def _mode_note(pen: Pen, options: CaptureOptions, width: float) -> Block:
    words, size = pen.words, 3.1
    if options.mode:
        rule = mode_rule(words, options.setup)
        parts = [pen.heading(mode_name(words, options.mode), width, 3.5), pen.paragraph(rule, width, size)]
    else:
        narrow = min(width - 5.5, max(pen.width(mode_name(words, mode), size) for mode in MODES) + 1)
        boxes = [
            beside([pen.blank(4, 4), pen.paragraph(mode_name(words, mode), narrow, size)], 1.5, 0) for mode in MODES
        ]
        parts = [pen.heading(words("capture.tick"), width, 3.5), wrapped(boxes, width, 1.4, 0)]
    dice = own_dice(words, options.setup)
    return stacked(parts + [pen.paragraph(dice, width, size)] * bool(dice), 1)


class Plan:
    """Where things go on one paper, for one size of cell."""

    def __init__(
        self, options: CaptureOptions, lesson: Lesson, paper: Paper, across: int, cell: float, panels: bool
    ) -> None:
        pen, words = lesson.pen, lesson.words
        self.options, self.pen, self.cell, self.panels = options, pen, cell, panels
        self.number = capture_sheets(lesson).index(options) + 1
        title = words("capture.title", number=self.number)
        self.frame = Frame(
            pen,
            paper,
            words("capture.named-title", number=self.number, title=options.title) if options.title else title,
            kicker=lesson.kicker("capture"),
            lead="" if panels else _mode_note(pen, options, paper.width - 2 * MARGIN),
            true_size=True,
            note=words("grid.cell", size=words.length(cell)),
        )
        room, down = self.frame.content, int(options.per_page) // across
        self.width, height = (room.width + _BETWEEN) / across - _BETWEEN, (room.height + _BETWEEN) / down - _BETWEEN
        self.half = height / 2
        self.centres = [
            (room.x + c * (self.width + _BETWEEN) + self.width / 2, room.y + r * (height + _BETWEEN) + self.half)
            for r in range(down)
            for c in range(across)
        ]
        self.area = Box(-options.columns * cell / 2, 0, options.columns * cell, options.rows * cell)
        self.panel = min(56, (self.width - self.area.width) / 2 - _EDGE)
        self.below = self.half - self.area.height - _FOOT

    def fits(self) -> bool:
        if self.panels:
            # Under a narrow area the name reaches below the note.
            room = self.half - 4 if self._foot().x >= self.area.x - _EDGE else self.area.height + 1
            roomy = self.panel >= _PANEL and self.below >= -SLACK
            return roomy and _mode_note(self.pen, self.options, self.panel).height <= room
        return self.panel >= -SLACK and self.below >= 2 * _LOG_ROW + 1

    def _log(self) -> Block:
        pen, setup = self.pen, self.options.setup
        heads: list[Content] = [
            pen.words("capture.throw"),
            pen.words("capture.taken" if setup.mode in TERRITORY_MODES else "capture.free"),
        ]
        start = 0 if setup.mode in TERRITORY_MODES else setup.cells
        if self.panels:
            pairs, count = 1 + (self.panel >= 38), int((self.half - 4) / _LOG_ROW)
            widths = [(self.panel - 1.5 * (pairs - 1)) / pairs / 2] * 2
            logs: list[list[list[Content]]] = [[heads, ["–", start]], [heads]]
            return beside(
                [
                    table(pen, widths, [_LOG_ROW] * count, each, size=3.4, head_rows=1, head_size=2.5)
                    for each in logs[:pairs]
                ],
                1.5,
            )
        count, strips = int((self.width - 12) / 7.5), min(2, int(self.below / (2 * _LOG_ROW + 1)))
        widths = [12, *[(self.width - 12) / count] * count]
        logs = [[[heads[0], "–"], [heads[1], start]], [[head] for head in heads]]
        return stacked(
            [
                table(pen, widths, [_LOG_ROW] * 2, each, size=3.2, head_columns=1, head_size=2.5)
                for each in logs[:strips]
            ],
            1,
        )

    def half_for(self, player: int) -> Group:
        """Its origin is the middle of the centre line, and the player sits below it."""
        pen, area, cell, (columns, rows) = self.pen, self.area, self.cell, self.options.setup[:2]
        theme, color = pen.theme, pen.theme.players[player % len(pen.theme.players)]
        items: list[Item] = [
            Rect(area.x, area.bottom - cell, area.width, cell, Style(pen.fill(color, 0.18))),
            Group([Path(grid_lines(columns, rows, cell), pen.thin)]).at(area.x, 0),
            Rect(*area, Style(stroke=color, width=0.6), role="area"),
            line((area.x, area.bottom), (area.right, area.bottom), Style(stroke=color, width=1.3)),
        ]
        small = min(2.4, cell * 0.55)
        for n in range(columns):
            name = column_name(columns - 1 - n if player else n)
            items.append(
                pen.text(area.x + (n + 0.5) * cell, area.bottom + 2.4, name, small, color=theme.muted, anchor=0.5)
            )
        for n in range(rows):
            number = str(2 * rows - n if player else n + 1)
            items.append(
                pen.text(
                    area.x - 1.2,
                    area.bottom - (n + 0.5) * cell,
                    number,
                    small,
                    color=theme.muted,
                    anchor=1,
                    room=_EDGE - 1.6,
                )
            )
        foot = self._foot()
        items.append(
            pen.text(
                foot.right,
                foot.bottom - 3.5,
                f"↑ {pen.words('capture.home-row')}",
                3.2,
                bold=True,
                color=color,
                anchor=1,
                room=19,
            )
        )
        if self.panels:
            note = _mode_note(pen, self.options, self.panel)
            items += [self._log().at(area.right + _EDGE, 3), note.at(area.x - _EDGE - self.panel, 3)]
        else:
            items.append(self._log().at(-self.width / 2, area.bottom + _FOOT + 1))
        return Group(items)

    def _foot(self) -> Box:
        width = self.area.width if self.panels and self.area.width >= 70 else min(self.width, max(self.area.width, 80))
        right = min(width / 2, self.area.right + _EDGE - 1) if self.panels else width / 2
        left = max(right - width, -self.width / 2)
        return Box(left, self.area.bottom + 4, right - left, _FOOT - 5)

    def name(self, player: int, name: str) -> Group:
        foot = self._foot()
        return Group(self.pen.name_line(foot._replace(width=foot.width - 21), name, f"capture.player-{player + 1}"))

    def games(self, halves: list[Group]) -> list[Item]:
        return [half.at(x, y, turn=180 * player) for x, y in self.centres for player, half in enumerate(halves)]

    def centre_lines(self) -> list[Item]:
        reach, style = self.area.width / 2 + _EDGE - 1.5, Style(stroke=self.pen.theme.ink, width=1.3)
        return [line((x - reach, y), (x + reach, y), style) for x, y in self.centres]


def plan_for(options: CaptureOptions, lesson: Lesson, cell: float) -> Plan | None:
    paper = lesson.config.paper
    layouts = {
        "1": [(paper, 1), (paper.landscape, 1)],
        "2": [(paper.landscape, 2), (paper.portrait, 1)],
        "4": [(paper, 2)],
    }
    plans = (
        Plan(options, lesson, *layout, cell, panels) for layout in layouts[options.per_page] for panels in (True, False)
    )
    return next((plan for plan in plans if plan.fits()), None)
