"""The sheet that two players of grid capture share."""

from generator.config.capture import SetupOptions as SetupOptions
from generator.config.dice import Die as Die
from generator.config.fields import Choice as Choice
from generator.config.fields import Length as Length
from generator.config.reader import option as option
from generator.config.settings import MaterialOptions as MaterialOptions
from generator.document import Group
from generator.document import Item as Item
from generator.document import Paper as Paper
from generator.document import Path as Path
from generator.document import Rect as Rect
from generator.document import Style as Style
from generator.errors import problem
from generator.games.capture.field import column_name as column_name
from generator.games.capture.rules import MODES as MODES
from generator.games.capture.rules import TERRITORY_MODES as TERRITORY_MODES
from generator.layout.blocks import Block as Block
from generator.layout.blocks import Box as Box
from generator.layout.blocks import beside as beside
from generator.layout.blocks import line as line
from generator.layout.blocks import stacked as stacked
from generator.layout.figures import TRUE_CELL
from generator.layout.frame import MARGIN as MARGIN
from generator.layout.frame import Frame as Frame
from generator.layout.grids import grid_lines as grid_lines
from generator.layout.pen import Pen as Pen
from generator.layout.shelves import SLACK as SLACK
from generator.layout.shelves import wrapped as wrapped
from generator.layout.tables import Content as Content
from generator.layout.tables import table as table
from generator.materials.capture_sheet.options import CaptureOptions
from generator.materials.capture_sheet.options import capture_sheets as capture_sheets
from generator.materials.capture_sheet.plan import plan_for
from generator.materials.capture_words import mode_name as mode_name
from generator.materials.capture_words import mode_rule as mode_rule
from generator.materials.capture_words import own_dice as own_dice
from generator.materials.lesson import Kind, Lesson, Product, Sheet

_SMALLEST_CELL = 4


def build(options: CaptureOptions, lesson: Lesson) -> Product:
    options.check_playable()
    plan = plan_for(options, lesson, options.cell or TRUE_CELL)
    if not plan:
        smaller = (
            plan_for(options, lesson, half / 2)
            for half in range(2 * int(options.cell or TRUE_CELL), 2 * _SMALLEST_CELL - 1, -1)
        )
        if not (plan := next(filter(None, smaller), None)):
            raise problem("capture-never-fits", options.at("columns", "rows", "per-page"), least=_SMALLEST_CELL)
        if options.cell:
            raise problem("cell-too-big", options.at("cell"), most=f"{plan.cell:g}")
        lesson.warn("cell-chosen", options.at("columns", "rows"), cell=f"{plan.cell:g}")
    body = Group([*plan.games([plan.half_for(player) for player in (0, 1)]), *plan.centre_lines()]).at()
    setup = options.setup
    facts = {
        "number": plan.number,
        "columns": setup.columns,
        "rows": setup.rows,
        "mode": options.mode,
        "cell": plan.cell,
    }
    sheets = []
    for copy in lesson.copies(options):
        names = [pupil.name for pupil in copy.members] if len(copy.members) <= 2 else []
        labels = plan.games([plan.name(player, name) for player, name in enumerate([*names, "", ""][:2])])
        sheets.append(Sheet(copy, [plan.frame.page([body, *labels], copy.id)._replace(blank_back=True)], facts))
    return Product(lesson.words("game.capture"), sheets)


KIND = Kind(CaptureOptions, build, "pair")
