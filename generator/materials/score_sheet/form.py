"""Lays out a checker PDF: printed parts with text fields over them, page after page."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from generator.chance import code
from generator.config.looks import PAPERS
from generator.document import CHECKER_FORMAT, Checker, Document, FormField
from generator.layout.blocks import Block, Box, block
from generator.layout.frame import Frame
from generator.layout.shelves import flowed
from generator.materials.lesson import Lesson
from generator.materials.score_sheet.options import ScoreOptions

GAP = 2


class Part(NamedTuple):
    block: Block
    fields: Sequence[FormField] = ()
    """Their boxes are relative to the block."""


def field(name: str, box: Box, label: str, **rest: Any) -> FormField:
    return FormField(name, 0, box.inset(0.4), label, **rest)


def worked_out(name: str, box: Box, label: str, **rest: Any) -> FormField:
    return field(name, box, label, kind="worked-out", **rest)


def form_frame(lesson: Lesson, options: ScoreOptions) -> Frame:
    """The form is filled on a screen, so it keeps a page that it fits, whatever paper the rest is for."""
    paper = lesson.config.paper if lesson.config.paper == PAPERS["Letter"] else PAPERS["A4"]
    lead = lesson.words(f"form.{options.game}-lead")
    if options.game == "packing":  # enough to score by where the script does not run
        lead += " " + lesson.config.scoring.in_brief(lesson.words)
    return lesson.frame(options, lesson.words("form.title"), options.game, paper, named=False, lead=lead)


def closing(lesson: Lesson, width: float) -> Part:
    """The winner, and then notes: Firefox does not recalculate on leaving a form's last field."""
    pen, words = lesson.pen, lesson.words
    boxes = {"winner": Box(0, 4, width * 0.6, 8), "notes": Box(width * 0.6 + 3, 4, width * 0.4 - 3, 8)}
    items = [pen.blank(box.width, box.height).at(box.x, box.y) for box in boxes.values()]
    captions = [
        pen.text(box.x + 1, 1.8, words(f"form.{name}"), 2.8, color=pen.theme.muted) for name, box in boxes.items()
    ]
    fields = [
        worked_out("winner", boxes["winner"], words("form.winner"), size=3.4, centred=False),
        field("notes", boxes["notes"], words("form.notes"), size=3.2, centred=False),
    ]
    return Part(block([*items, *captions], width, 12), fields)


def assemble(
    lesson: Lesson,
    frame: Frame,
    parts: Sequence[Part],
    game: dict[str, object],
    tables: dict[str, object],
    screen: dict[str, object],
) -> Checker:
    words, theme = lesson.words, lesson.config.theme
    notice = Box(frame.content.x + 62, 5.5, frame.content.width - 62, 5.5)
    fields = [
        field("notice", notice, words("form.title"), kind="notice", size=2.9, centred=False, value=words("form.notice"))
    ]
    pages, waiting = [], iter(parts)
    for number, placed in enumerate(flowed([part.block for part in parts], frame.content, GAP)):
        pages.append(frame.page(placed))
        for spot, part in zip(placed, waiting, strict=False):
            fields += [
                each._replace(page=number, box=(spot.x + each.box[0], spot.y + each.box[1], *each.box[2:]))
                for each in part.fields
            ]
    title = " – ".join([lesson.kicker(str(game["game"])), words("form.title")])
    sections = ("working", "verdict", "ending", "call", "form", "score", "screen", "layer")
    phrases = {key: text for name in sections for key, text in words.section(name).items()}
    colors = {name: getattr(theme, name) for name in ("ink", "muted", "accent", "panel", "line", "good", "bad")}
    document = Document(title, lesson.config.language, lesson.fonts, pages)
    about = {"format": CHECKER_FORMAT, "language": lesson.config.language, **game}
    return Checker(
        document, fields, about, {**tables, "phrases": phrases}, {**screen, "colors": colors, "id": code(about)}
    )
