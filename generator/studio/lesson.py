"""Reads the lesson that a request carries, and shows one page of it."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.config.locating import paths_at
from generator.config.looks import PAPERS, PaperField
from generator.config.reader import in_order
from generator.document import Paper
from generator.layout.frame import Frame
from generator.materials.copies import Copy
from generator.materials.deals import Deals
from generator.materials.lesson import Lesson, Sheet
from generator.pipeline.job import Job
from generator.pipeline.outline import LaidSheet, Outline, Slot
from generator.render.svg import SvgWriter
from generator.studio.calls import LESSON_FILE, Call, Json, Reply, explained
from generator.text.errors import Problem, RodprintError
from generator.text.wording import messages

_LAST_PAGE = -1


class PageAddress(NamedTuple):
    """A page of a lesson. Each number counts from 0 within the one before it."""

    material: int = 0
    sheet: int = 0
    page: int = 0
    key: bool = False
    """The sheet's answers are wanted, if it has any."""


def job_for(call: Call) -> Job:
    """Boards and tasks are kept from one request to the next. A lesson with no language takes the page's."""
    deals = call.kept.setdefault("deals", Deals())
    job = Job.of_text(call.text, call.files, LESSON_FILE.removesuffix(".yaml"), deals)
    job.reader.settings["language"] = call.language
    job.progress = call.progress
    return job


def load(call: Call) -> Lesson:
    """Read, but not laid out."""
    return job_for(call).lesson()


def reported(call: Call, job: Job, errors: Iterable[Problem] = ()) -> list[Json]:
    """The errors and then the job's warnings, each with the path of the option that it is about."""
    found = [explained(each, call.language) for each in in_order(errors)]
    found += [explained(each, call.language) | {"warning": True} for each in in_order(job.reader.warnings)]
    own = [each for each in found if each["file"] == LESSON_FILE and each["line"]]
    if own:
        places = [(each["line"], each["column"]) for each in own]
        for each, path in zip(own, paths_at(call.text, places), strict=True):
            each["path"] = path
    return found


def preview(call: Call) -> Reply:
    """Lays out only the sheet that is asked for. Whatever can be told comes back beside an error."""
    job = job_for(call)
    data: Json = {}
    files = {}
    errors: list[Problem] = []
    try:
        outline = job.outline()
        sheets = by_material(outline)
        data["sheets"] = [[_listed(slot) for slot in slots] for slots in sheets]
        data["pupils"] = [pupil.as_written() for pupil in outline.lesson.config.pupils if pupil.name]
        data["page"], files["page.svg"] = _page(outline, sheets, PageAddress(**call.data.get("spot", {})))
    except RodprintError as error:
        errors = error.problems
    return Reply(data | {"problems": reported(call, job, errors)}, files)


def check(call: Call) -> Reply:
    """What only laying out a material can tell. One sheet is tried for each language and support."""
    job = job_for(call)
    errors: list[Problem] = []
    try:
        outline = job.outline()
        # The preview has told what reading found.
        job.reader.warnings.clear()
        slots = by_material(outline)[call.data["material"]]
        for slot in {slot.edition: slot for slot in reversed(slots)}.values():
            outline.entry(slot)
    except RodprintError as error:
        errors = error.problems
    return Reply({"problems": reported(call, job, errors)})


def by_material(outline: Outline) -> list[list[Slot]]:
    materials = outline.lesson.config.materials
    return [[slot for slot in outline.slots if slot.material is material] for material in materials]


def _listed(slot: Slot) -> Json:
    return {"names": slot.copy.names, "language": slot.edition.config.language}


def _page(outline: Outline, sheets: list[list[Slot]], wanted: PageAddress) -> tuple[Json, bytes]:
    material = _nearest(wanted.material, len(sheets))
    slots = sheets[material]
    sheet = _nearest(wanted.sheet, len(slots))
    entry = outline.entry(slots[sheet]) if slots else _stand_in(outline.lesson)
    has_key = entry.sheet.key is not None
    shows_key = wanted.key and has_key
    pages = outline.key_pages([entry]) if shows_key else entry.sheet.pages
    number = len(pages) - 1 if wanted.page == _LAST_PAGE else _nearest(wanted.page, len(pages))
    page = pages[number]
    facts = {
        "spot": PageAddress(material, sheet, number, shows_key)._asdict(),
        "pages": len(pages),
        "heading": entry.heading,
        "hasKey": has_key,
        "card": page.card,
        "width": page.paper.width,
        "height": page.paper.height,
        "paper": _unusual_paper(page.paper),
        "implied": _implied(outline, slots[sheet], entry) if slots else {},
    }
    return facts, SvgWriter(outline.document(entry.heading, [page])).page(page)


def _stand_in(lesson: Lesson) -> LaidSheet:
    """Shown for a material that has nothing to print, as special dice have in a lesson of ordinary ones."""
    pen = lesson.pen
    language = lesson.config.language
    cause = messages(language)("problem.nothing-to-print").splitlines()[0]
    frame = Frame(pen, lesson.config.paper, None)
    note = pen.paragraph(cause, frame.content.width, pen.scale.title, color=pen.theme.muted, anchor=0.5)
    return LaidSheet("", cause, Sheet(Copy("", ()), [frame.page([note.at(*frame.content[:2])])]), language)


def _unusual_paper(paper: Paper) -> str:
    """Its name, unless it is A4. On the screen, a poster looks like any other page."""
    upright = Paper(*sorted(paper))
    return "" if upright == PAPERS["A4"] else PaperField().show(upright)


def _implied(outline: Outline, slot: Slot, shown: LaidSheet) -> Json:
    """What a material has for options that have no fixed default: the grade chooses the tasks.

    Forms edit the whole class's values, so it is never read from a sheet that has a pupil's own level or support.
    """
    facts = shown.sheet.facts
    is_adapted = slot.edition.config.support or any(pupil.level or pupil.grade for pupil in slot.copy.members)
    if "tasks" in facts and is_adapted:
        anybody = slot.copy._replace(members=(), owner=None)
        facts = outline.entry(Slot(slot.material, anybody, outline.lesson)).sheet.facts
    implied = {key: str(fact) for key, fact in facts.items() if type(fact) is int}
    if isinstance(tasks := facts.get("tasks"), list):
        implied |= {"tasks": ", ".join(dict.fromkeys(task["type"] for task in tasks)), "count": str(len(tasks))}
    return implied | {"copies": str(outline.lesson.count(slot.material.options))}


def _nearest(index: int, count: int) -> int:
    return max(0, min(index, count - 1))


REQUESTS = {"preview": preview, "check": check}
