"""Reads the lesson that a request carries, and shows one page of it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from generator.config.locating import paths_at
from generator.config.looks import PAPERS, PaperField
from generator.config.reader import in_order
from generator.document import Paper
from generator.layout.frame import Frame
from generator.materials.copies import Copy
from generator.materials.deals import Deals
from generator.materials.lesson import Lesson, Sheet
from generator.pipeline.job import Job
from generator.pipeline.key import key_pages
from generator.pipeline.outline import LaidSheet, Outline, Slot
from generator.render.svg import SvgWriter
from generator.studio.calls import LESSON_FILE, Call, Json, Reply, explained
from generator.text.errors import Problem, RodprintError
from generator.text.wording import messages

if TYPE_CHECKING:  # most lessons have no tasks, and need not load them
    from generator.studio.sheet_tasks import SheetTasks

_LAST_PAGE = -1


class PageAddress(NamedTuple):
    """A page of a lesson. Each number counts from 0 within the one before it."""

    material: int = 0
    sheet: int = 0
    page: int = 0
    key: bool = False
    """The sheet's answers are wanted, if it has any."""
    marking: bool = False
    """With `key`: those of the whole class are wanted, as the table to mark from."""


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
    """Lays out only the sheet that is asked for. Whatever can be told comes back beside an error.

    With `task`, the page is the one that has the task in that place.
    """
    job = job_for(call)
    data: Json = {}
    files = {}
    errors: list[Problem] = []
    try:
        outline = job.outline()
        sheets = by_material(outline)
        data["sheets"] = [[_listed(slot) for slot in slots] for slots in sheets]
        data["pupils"] = [pupil.as_written() for pupil in outline.lesson.config.pupils if pupil.name]
        wanted = PageAddress(**call.data.get("spot", {}))
        material = nearest(wanted.material, len(sheets))
        wanted = wanted._replace(material=material, sheet=nearest(wanted.sheet, len(sheets[material])))
        slot = sheets[material][wanted.sheet] if sheets[material] else None
        tasks = _tasks_of(outline, slot) if slot else None
        data["tasks"] = tasks and tasks.listed() | {"material": material}
        data["page"], files["page.svg"] = _page(outline, slot, wanted, tasks, call.data.get("task"))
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


def _tasks_of(outline: Outline, slot: Slot) -> "SheetTasks | None":
    if not hasattr(slot.material.options, "tasks"):
        return None
    from generator.materials.worksheet.options import TasksOptions
    from generator.studio.sheet_tasks import SheetTasks

    assert isinstance(slot.material.options, TasksOptions)
    return SheetTasks(outline.lesson, slot.material.options, slot.copy)


def _page(
    outline: Outline, slot: Slot | None, wanted: PageAddress, tasks: "SheetTasks | None", task: int | None
) -> tuple[Json, bytes]:
    entry = outline.entry(slot) if slot else _stand_in(outline.lesson)
    has_key = entry.sheet.key is not None
    shows_key = wanted.key and has_key
    shows_marking = shows_key and wanted.marking and entry.sheet.marking is not None
    pages = entry.sheet.pages
    if shows_key:
        pages = key_pages(outline.lesson, tasks.for_marking(entry.sheet) if tasks and shows_marking else [entry.sheet])
    number = len(pages) - 1 if wanted.page == _LAST_PAGE else nearest(wanted.page, len(pages))
    boxes = tasks.boxes(entry.sheet) if tasks and not shows_key else []
    with_task = [box["page"] for box in boxes if box["place"] == task]
    if with_task and number not in with_task:
        number = with_task[0]
    page = pages[number]
    is_half = bool(entry.sheet.halves) and not shows_key
    facts = {
        "spot": wanted._replace(page=number, key=shows_key, marking=shows_marking)._asdict(),
        "pages": len(pages),
        "heading": entry.heading,
        "hasKey": has_key,
        "hasMarking": entry.sheet.marking is not None,
        "card": page.card,
        "half": is_half,
        "width": page.paper.width,
        "height": page.paper.height,
        "paper": _unusual_paper(outline.lesson.config.paper if is_half else page.paper),
        "boxes": [box for box in boxes if box["page"] == number],
        "implied": _implied(outline, slot, entry, tasks) if slot else {},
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


def _implied(outline: Outline, slot: Slot, shown: LaidSheet, tasks: "SheetTasks | None") -> Json:
    """What a material has for options that have no fixed default.

    Forms edit the whole class's values, so the number of tasks is never that of a pupil's own grade or support.
    """
    facts = {"count": len(tasks.tasks.positions(tasks.options))} if tasks else shown.sheet.facts
    implied = {key: str(fact) for key, fact in facts.items() if type(fact) is int}
    if slot.material.kind == "worksheet":
        from generator.materials.worksheet.advice import our_advice

        implied |= our_advice(outline.lesson.words, slot.material.options)
    return implied | {"copies": str(outline.lesson.count(slot.material.options))}


def nearest(index: int, count: int) -> int:
    return max(0, min(index, count - 1))


REQUESTS = {"preview": preview, "check": check}
