"""The sheet that two players of grid capture share."""

from collections.abc import Sequence
from math import ceil

from generator.games.capture.rules import TERRITORY_MODES
from generator.layout.figures import TRUE_CELL
from generator.layout.frame import MARGIN, Frame
from generator.materials.capture_sheet.drawing import games, name_lines
from generator.materials.capture_sheet.note import header_note
from generator.materials.capture_sheet.options import CaptureOptions, capture_sheets
from generator.materials.capture_sheet.plan import SMALLEST_CELL, GameLayout, Planner
from generator.materials.capture_words import own_dice
from generator.materials.copies import Copy
from generator.materials.lesson import Kind, Lesson, Product, Sheet
from generator.text.errors import problem

_NOTE_SHARE = 0.56  # of the header's width


def build(options: CaptureOptions, lesson: Lesson) -> Product:
    options.check_playable()
    plan = _plan(options, lesson)
    number = capture_sheets(lesson).index(options) + 1
    frame = _frame(options, lesson, plan, number)
    body = games(lesson.pen, options, plan).at()
    pages = ceil(options.games / len(plan.centres))
    facts = {
        "number": number,
        "columns": options.columns,
        "rows": options.rows,
        "mode": options.mode,
        "cell": plan.cell,
        "games": pages * len(plan.centres),
    }

    def sheet(copy: Copy) -> Sheet:
        sides = _sides(copy.called, len(plan.centres))
        page = frame.page([body, *name_lines(lesson.pen, plan, sides)], copy.id)
        return Sheet(copy, [page._replace(blank_back=True)] * pages, facts)

    return Product(lesson.words("game.capture"), sheet, least_pages=pages)


def _plan(options: CaptureOptions, lesson: Lesson) -> GameLayout:
    planner = Planner(options, lesson.pen, lesson.config.paper)
    plan = planner.at(options.cell) if options.cell else planner.best(TRUE_CELL)
    if plan is None:
        if options.cell and (largest := next(planner.smaller_than(options.cell), None)):
            raise problem("cell-too-big", options.at("cell"), most=largest.cell)
        raise problem("capture-never-fits", options.at("columns", "rows", "per-page"), least=SMALLEST_CELL)
    # Whoever asks for several games on a page expects smaller squares.
    if not options.cell and plan.cell < TRUE_CELL and len(plan.centres) == 1:
        lesson.warn("cell-chosen", options.at("columns", "rows"), cell=plan.cell)
    return plan


def _frame(options: CaptureOptions, lesson: Lesson, plan: GameLayout, number: int) -> Frame:
    words = lesson.words
    title = words("capture.title", number=number)
    if options.title:
        title = words("capture.named-title", number=number, title=options.title)
    note_width = (plan.paper.width - 2 * MARGIN) * _NOTE_SHARE
    logged = "rolls"
    if plan.log.counting:
        logged = "taken" if options.mode in TERRITORY_MODES else "free"
    cell = words("grid.cell", size=words.length(plan.cell))
    return Frame(
        lesson.pen,
        plan.paper,
        title,
        kicker=lesson.kicker("capture"),
        aside=None if plan.note else header_note(lesson.pen, options, note_width),
        true_size=True,
        note=words(f"capture.log.{logged}"),
        small_print=f"{cell} {own_dice(words, options.setup)}",
    )


def _sides(names: Sequence[str], count: int) -> list[tuple[str, str]]:
    """The names on both sides of each of `count` games.

    Pairs take the games in turn. When there are more pupils than sides, they play in teams.
    """
    seats = 2 * max(1, min(count, len(names) // 2))
    teams = []
    for seat in range(seats):
        # Rounding up puts a lone pupil, or the odd one, on the first side.
        start = -(-seat * len(names) // seats)
        end = -(-(seat + 1) * len(names) // seats)
        teams.append(", ".join(filter(None, names[start:end])))
    pairs = list(zip(teams[::2], teams[1::2], strict=True))
    return [pairs[game % len(pairs)] for game in range(count)]


KIND = Kind(CaptureOptions, build, "pair")
