"""What a lesson gives beside its pages. A new output is one entry in `OUTPUTS`."""

from collections.abc import Callable, Collection, Iterator
from itertools import count
from typing import NamedTuple

from generator import limits
from generator.document import Document, Page
from generator.pipeline.files import File, document_files, file_words
from generator.pipeline.outline import LaidSheet
from generator.pipeline.plan import Plan, Stack


class OutputKind(NamedTuple):
    files: Callable[[Plan, str], Iterator[File]]
    """Given the start of the files' names. Each file has one form, whatever the formats of the pages."""
    is_possible: Callable[[Plan], bool]
    """Whether the lesson has anything for it. The studio then offers it."""
    option: str = ""
    """The top-level key that asks for it. Without one, every build writes it."""


def lesson_files(plan: Plan, stack: Stack, stem: str, formats: Collection[str]) -> Iterator[File]:
    yield from document_files(stack.document, stem, formats, plan.lesson.progress)
    for output in OUTPUTS.values():
        if not output.option or getattr(plan.lesson.config, output.option):
            yield from output.files(plan, stem)


def _key_files(plan: Plan, stem: str) -> Iterator[File]:
    if key := plan.key():
        yield from document_files(key, f"{stem}-key", ["pdf"], plan.lesson.progress)


def _checker_files(plan: Plan, stem: str) -> Iterator[File]:
    for number, editions in enumerate(plan.checkers, 1):
        from generator.checker.html import render_checker_html
        from generator.checker.script import pdf_script
        from generator.render.pdf_form import render_checker_pdf

        plan.lesson.progress("checkers", number - 1, len(plan.checkers))
        for checker in editions:
            name = f"{stem}-checker" if number == 1 else f"{stem}-checker-{number}"
            if checker is not editions[0]:
                name += f"-{checker.document.language}"
            yield f"{name}.pdf", render_checker_pdf(checker, pdf_script(checker))
            yield f"{name}.html", render_checker_html(checker)


def _pupil_files(plan: Plan, stem: str) -> Iterator[File]:
    owned: dict[int, list[LaidSheet]] = {}
    for entry in plan.entries:
        if entry.sheet.copy.owner is not None:
            owned.setdefault(entry.sheet.copy.owner, []).append(entry)
    if not owned:
        plan.lesson.warn("nothing-per-pupil", plan.lesson.config.at("pdf-per-pupil"))
    taken: set[str] = set()
    for done, (owner, entries) in enumerate(sorted(owned.items())):
        plan.lesson.progress("pdf", done, len(owned))
        words = file_words(entries[0].sheet.copy.owner_name) or f"{owner + 1:02}"
        names = (words if number == 1 else f"{words}-{number}" for number in count(1))
        name = next(name for name in names if name.casefold() not in taken)
        taken.add(name.casefold())
        document = plan.stack(entries).document._replace(language=entries[0].language)
        yield from document_files(document, f"{stem}-pupil-{name}", ["pdf"])


def _slide_files(plan: Plan, stem: str) -> Iterator[File]:
    from generator.materials.on_screen import on_screen
    from generator.materials.slides import Slides, with_tasks

    lesson = on_screen(plan.lesson)
    pages: list[Page] = []
    bookmarks = []
    printed = {slot.material.options for slot in plan.outline.slots}
    for options in filter(printed.__contains__, with_tasks(lesson).values()):
        deck = Slides(options, lesson)
        limits.PAGES.check(len(pages) + 2 * len(deck.slides), lesson.config.at("slides"))
        bookmarks.append((len(pages), deck.series.heading()))
        pages += deck.pages()
    if not pages:
        lesson.warn("no-slides", lesson.config.at("slides"))
        return
    document = Document(plan.title, lesson.config.language, lesson.fonts, pages, bookmarks)
    yield from document_files(document, f"{stem}-slides", ["pdf"], lesson.progress)


def _has_tasks(plan: Plan) -> bool:
    return any(entry.sheet.exercises for entry in plan.entries)


def _has_keys(plan: Plan) -> bool:
    return any(entry.sheet.key for entry in plan.entries)


def _has_own_sheets(plan: Plan) -> bool:
    return any(entry.sheet.copy.owner is not None for entry in plan.entries)


OUTPUTS = {
    "keys": OutputKind(_key_files, _has_keys),
    "checkers": OutputKind(_checker_files, lambda plan: bool(plan.checkers)),
    "each": OutputKind(_pupil_files, _has_own_sheets, "pdf_per_pupil"),
    "slides": OutputKind(_slide_files, _has_tasks, "slides"),
}
