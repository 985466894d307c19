"""Charts of numbers: the page, the gaps that each copy gets, and their key."""

from collections.abc import Sequence
from functools import partial

from generator.chance import Chance
from generator.document import Item, Paper
from generator.layout.blocks import Block, boxed, stacked
from generator.layout.figures import TRUE_CELL
from generator.layout.frame import MARGIN, Frame
from generator.layout.maths import maths_paragraph
from generator.layout.scale import USUAL
from generator.materials.chart.drawing import DrawnChart
from generator.materials.chart.frames import ten_frames
from generator.materials.chart.lines import number_lines
from generator.materials.chart.options import ChartOptions
from generator.materials.chart.tables import hundred_chart, times_table
from generator.materials.chart.walls import fraction_walls
from generator.materials.copies import Copy
from generator.materials.lesson import Kind, Lesson, Product, Sheet, alike
from generator.text.errors import problem
from generator.text.wording import NO_BREAK, signed

_STYLES = {
    "hundred": hundred_chart,
    "number-line": number_lines,
    "ten-frames": ten_frames,
    "fraction-wall": fraction_walls,
    "times-table": times_table,
}
_AT_ROD_SCALE = ("number-line", "fraction-wall")
_STRETCH = 14
_KEY_PADDING = 2
_KEY_RUN = 50  # answers to a paragraph, so that a page can end between two


def build(options: ChartOptions, lesson: Lesson) -> Product:
    options.check()
    heading = _heading(options, lesson)
    frame = _frame(options, lesson, heading)
    chart = _STYLES[options.style](options, lesson.pen, frame.content)
    facts = {"style": options.style, "range": list(options.span), "fill": options.filling}

    def laid_out(drawn: DrawnChart) -> Sequence[Sequence[Item]]:
        return [[body.at()] for body in frame.flow(drawn.blocks, chart.gap, _STRETCH)]

    if options.filling != "gaps":
        bodies = laid_out(chart.draw((), Chance()))
        same = alike(frame, bodies)
        return Product(heading, lambda copy: same(copy)._replace(facts=facts), len(bodies))

    count = options.gaps or max(1, chart.usual_gaps)
    if count > chart.places:
        raise problem("too-many-gaps", options.at("gaps", "fill"), most=chart.places)

    def sheet(copy: Copy) -> Sheet:
        chance = Chance(*copy.identity)
        drawn = chart.draw(_spread(count, chart.places, chance), chance)
        own_facts = {**facts, "gaps": list(drawn.answers)}
        copy = copy.showing(own_facts)
        key = partial(_key, options, lesson.teacher, copy, drawn)
        return alike(frame, laid_out(drawn))(copy)._replace(facts=own_facts, key=key)

    return Product(heading, sheet)


def _spread(count: int, places: int, chance: Chance) -> set[int]:
    """One place from each of `count` equal stretches, so that no part of a chart is all gaps or has none."""
    return {chance.between(places * n // count, places * (n + 1) // count - 1) for n in range(count)}


def _heading(options: ChartOptions, lesson: Lesson) -> str:
    first, last = options.span
    if options.style == "hundred" and last - first != 99:
        return lesson.words("chart.title.numbers")
    return lesson.words(f"chart.title.{options.style}")


def _paper(options: ChartOptions, paper: Paper) -> Paper:
    """Unless the teacher says, what is long lies along the paper."""
    if options.orientation:
        return paper.landscape if options.orientation == "landscape" else paper.portrait
    long_wall = max(options.whole or [0]) * TRUE_CELL > paper.width - 2 * MARGIN
    return paper.landscape if long_wall or options.style == "number-line" else paper


def _frame(options: ChartOptions, lesson: Lesson, heading: str) -> Frame:
    pen = lesson.pen
    paper = _paper(options, lesson.config.paper)
    lead: Block | str = ""
    if options.filling == "gaps":
        lead = pen.paragraph(pen.words(f"chart.prompt.{options.style}"), paper.width - 2 * MARGIN, pen.scale.prompt)
        lead = lead.padded(height=lead.height + pen.scale.gap / 2, down=0)
    true_size = options.style in _AT_ROD_SCALE
    named = options.per is not None or options.filling != "full"
    return lesson.frame(options, heading, paper=paper, lead=lead, named=named, true_size=true_size, rods=true_size)


def _key(options: ChartOptions, teacher: Lesson, copy: Copy, drawn: DrawnChart) -> list[Block]:
    pen = teacher.pen
    width = teacher.config.paper.width - 2 * MARGIN
    whose = copy.names or pen.words("chart.copy", n=copy.number + 1)
    title = f"{options.title or _heading(options, teacher)} · {whose} · {copy.id}"
    bar = boxed(pen.paragraph(title, width - 2 * _KEY_PADDING, USUAL.body, True), pen.panel, _KEY_PADDING, 0)
    answers = drawn.working(pen.words) if drawn.working else [signed(int(each)) for each in drawn.answers]
    rows = []
    for start in range(0, len(answers), _KEY_RUN):
        text = ",  ".join(answer.replace(" ", NO_BREAK) for answer in answers[start : start + _KEY_RUN])
        row = maths_paragraph(pen, text, width - 2 * _KEY_PADDING, USUAL.body)
        rows.append(row.padded(width, row.height + 2 * _KEY_PADDING))
    return [stacked([bar.padded(height=bar.height + _KEY_PADDING, down=1), rows[0]], 0), *rows[1:]]


KIND = Kind(ChartOptions, build)
