"""The sheet that two players of grid capture share."""

from generator.document import Group
from generator.errors import problem
from generator.layout.figures import TRUE_CELL
from generator.materials.capture_sheet.options import CaptureOptions
from generator.materials.capture_sheet.plan import plan_for
from generator.materials.copies import Copy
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

    def sheet(copy: Copy) -> Sheet:
        names = [pupil.name for pupil in copy.members] if len(copy.members) <= 2 else []
        labels = plan.games([plan.name(player, name) for player, name in enumerate([*names, "", ""][:2])])
        return Sheet(copy, [plan.frame.page([body, *labels], copy.id)._replace(blank_back=True)], facts)

    return Product(lesson.words("game.capture"), sheet)


KIND = Kind(CaptureOptions, build, "pair")
