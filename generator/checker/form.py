"""Lays out a checker PDF: printed parts with text fields over them, page after page."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from generator.chance import code
from generator.checker.screen import screen_data
from generator.checker.speech import Speak, field_letters, plain, speech
from generator.config.looks import PAPERS
from generator.document import CHECKER_FORMAT, Checker, Document, FormField, Item, Rect, Style
from generator.games.names import shared_names
from generator.layout.blocks import Block, Box, block
from generator.layout.frame import Frame
from generator.layout.pen import Pen
from generator.layout.scale import USUAL
from generator.layout.shelves import SLACK
from generator.materials.lesson import Lesson
from generator.materials.score_sheet.options import ScoreOptions
from generator.theme import WHITE

GAP = 1.0
_INTO_FOOTER = 7  # a form has no id or scale check there
_BESIDE_CAPTION = 1.5
_FIELD_SIDES = 0.4
_OUTLINE = 0.5
_CORNER = 0.8
_NOTICE = Box(70, 5.5, 130, 5.5)


class Part(NamedTuple):
    block: Block
    fields: Sequence[FormField] = ()
    """Their boxes are relative to the block."""


class CaptionedField(NamedTuple):
    """A field in a strip, after its caption."""

    name: str
    caption: str
    label: str
    """What a screen reader and a tooltip call it."""
    width: float = 0
    """Those without a width share what is left."""
    kind: str = "typed"


class Script(NamedTuple):
    """The data of a checker's script."""

    game: dict[str, object]
    """What a game stored in the browser was played with. The keys of the store are made from this, so a key
    that is added or moved here would lose every game in play."""
    extras: dict[str, object]
    """The rest of what `rodprint score` needs."""
    tables: dict[str, object]
    speak: Speak
    screen: dict[str, object]


def field(name: str, box: Box, label: str, **rest: Any) -> FormField:
    narrower = box._replace(x=box.x + _FIELD_SIDES, width=box.width - 2 * _FIELD_SIDES)
    return FormField(name, 0, narrower, label, **{"size": USUAL.prompt, **rest})


def text_field(name: str, box: Box, label: str, kind: str = "worked-out") -> FormField:
    """For sentences, which wrap."""
    return field(name, box, label, kind=kind, size=USUAL.small, centred=False, lines=True)


def outline(pen: Pen, width: float, height: float) -> Item:
    return Rect(0, 0, width, height, Style(stroke=pen.theme.ink, width=_OUTLINE), _CORNER)


def strip(pen: Pen, entries: Sequence[CaptionedField], width: float, start: float = 0) -> Part:
    """A shaded row of captions and boxes, from `start` on. A `said` entry is a sentence with no box round it."""
    height = pen.scale.box
    size = pen.scale.small
    captions = [pen.width(each.caption, size, True) + 2 * _BESIDE_CAPTION for each in entries]
    flexible = [each for each in entries if not each.width]
    spare = width - start - sum(captions) - sum(each.width for each in entries)
    items: list[Item] = [Rect(0, 0, width, height, Style(pen.theme.panel), _CORNER)]
    fields = []
    x = start if flexible else start + spare
    for entry, caption in zip(entries, captions, strict=True):
        box = Box(x + caption, 0, entry.width or spare / len(flexible), height)
        x = box.right
        if entry.caption:
            items.append(pen.text(box.x - _BESIDE_CAPTION, height / 2, entry.caption, size, bold=True, anchor=1))
        if entry.kind == "said":
            fields.append(text_field(entry.name, box, entry.label))
            continue
        items.append(Rect(*box, pen.border._replace(fill=WHITE), _CORNER))
        fields.append(field(entry.name, box, entry.label, kind=entry.kind, centred=bool(entry.width)))
    return Part(block(items, width, height), fields)


def form_frame(lesson: Lesson, options: ScoreOptions, lead: str) -> Frame:
    """The form is filled on a screen, so it keeps a page that it fits, whatever paper the rest is for."""
    paper = lesson.config.paper if lesson.config.paper == PAPERS["Letter"] else PAPERS["A4"]
    return lesson.frame(options, lesson.words("form.title"), options.game, paper, named=False, lead=lead)


def form_height(frame: Frame) -> float:
    return frame.content.height + _INTO_FOOTER


def closing(lesson: Lesson, width: float) -> Part:
    """The winner, and then notes: Firefox does not recalculate on leaving a form's last field."""
    winner = lesson.words("form.winner")
    notes = lesson.words("form.notes")
    part = strip(
        lesson.pen,
        [CaptionedField("winner", winner, winner, kind="worked-out"), CaptionedField("notes", notes, notes)],
        width,
    )
    fields = [each._replace(size=USUAL.small, lines=each.name == "winner") for each in part.fields]
    height = part.block.height
    return Part(block([part.block.at(0, 0), outline(lesson.pen, width, height)], width, height), fields)


def _pages(head: Part | None, parts: Sequence[Part], height: float) -> Iterator[list[Part]]:
    """Every page starts with the headings."""
    first = [head] if head else []
    page = list(first)
    for part in parts:
        used = sum(each.block.height + GAP for each in page)
        if len(page) > len(first) and used + part.block.height > height + SLACK:
            yield page
            page = [] if part is parts[-1] else list(first)
        page.append(part)
    yield page


def _store_ids(about: dict[str, object]) -> dict[str, str]:
    """A game is stored by its rules alone, since a change to the class list can change the boards and the seats."""
    rules = {key: value for key, value in about.items() if key not in ("format", "players", "boards")}
    return {"id": code(rules, bool(about.get("boards"))), "firstId": code(about | {"format": 1})}


def assemble(lesson: Lesson, frame: Frame, head: Part | None, parts: Sequence[Part], script: Script) -> Checker:
    field_words, spoken, spoken_on_screen = speech(lesson, script.speak)
    notice = text_field("notice", _NOTICE, lesson.words("form.title"), "notice")
    fields = [notice._replace(value=plain(field_words("form.notice")), lines=False)]
    pages = []
    for number, on_page in enumerate(_pages(head, parts, form_height(frame))):
        x = frame.content.x
        y = frame.content.y
        items = []
        for part in on_page:
            items.append(part.block.at(x, y))
            for each in part.fields:
                left, top, width, height = each.box
                fields.append(each._replace(page=number, box=(x + left, y + top, width, height)))
            y += part.block.height + GAP
        pages.append(frame.page(items))
    game = str(script.game["game"])
    title = f"{lesson.kicker(game)} – {lesson.words('form.title')}"
    about = {"format": CHECKER_FORMAT, "language": lesson.config.language, **script.game}
    screen = {**screen_data(lesson, game), **script.screen, **_store_ids(about), "spoken": spoken_on_screen}
    if names := [pupil.name for pupil in lesson.config.pupils if pupil.name]:
        about["namesakes"] = shared_names(names)
    document = Document(title, lesson.config.language, lesson.fonts, pages)
    return Checker(document, fields, about | script.extras, {**script.tables, **spoken, **field_letters()}, screen)
