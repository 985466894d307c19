"""Puts the key together, in the teacher's language: tables to mark from, the working, and solved sheets."""

from collections.abc import Sequence

from generator.document import Page
from generator.layout.blocks import Block
from generator.layout.frame import Frame, with_page_numbers
from generator.layout.scale import ADULTS
from generator.materials.copies import Copy
from generator.materials.lesson import Lesson, Marking, Sheet


def key_pages(teacher: Lesson, sheets: Sequence[Sheet]) -> list[Page]:
    # A shared version has one key, and so has a table's sheet that comes in two languages.
    keys = {sheet.copy.id: sheet.key for sheet in sheets if sheet.key}
    if not keys:
        return []
    marked: dict[Marking, list[Copy]] = {}
    for sheet in sheets:
        if sheet.marking:
            marked.setdefault(sheet.marking, []).append(sheet.copy)
    pen = teacher.at_grade(ADULTS).pen
    note = teacher.words("task.key-note")
    frame = Frame(pen, teacher.config.paper, teacher.words("task.key"), kicker=teacher.kicker(), note=note)
    parts: list[list[Block]] = [marking.overview(copies, frame) for marking, copies in marked.items()]
    working = [part for key in keys.values() for part in frame.together(key(), 0)]
    if parts and frame.holds(parts[-1] + working, 0):
        parts[-1] += working
    else:
        parts.append(working)
    pages = [frame.page([body.at()]) for rows in parts for body in frame.flow(rows, 0)]
    solved = [page for marking, copies in marked.items() for page in marking.solved(copies)]
    return with_page_numbers(pen, pages) + solved
