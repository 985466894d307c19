"""Names the output files, and renders them one at a time."""

import unicodedata
from collections.abc import Collection, Iterator
from itertools import count, groupby

from generator.build.outline import Entry
from generator.build.plan import Plan, Stack
from generator.config.fields import Choice, ListOf
from generator.config.reader import Reader
from generator.config.tree import Scalar
from generator.document import Document
from generator.errors import Place
from generator.materials.lesson import Progress, no_progress

FORMATS = "pdf", "svg", "png"
File = tuple[str, bytes]

_LONGEST_NAME = 40  # letters of a pupil's name in a file's


def checked_formats(text: str) -> tuple[str, ...]:
    reader = Reader()
    return reader.whole(lambda: ListOf(Choice(FORMATS)).read(Scalar(text, Place("--format")), reader))


def page_file(stem: str, number: int, suffix: str) -> str:
    return f"{stem}-{number:03}.{suffix}"


def document_files(
    document: Document, stem: str, formats: Collection[str], progress: Progress = no_progress
) -> Iterator[File]:
    total = len(document.pages)
    if "pdf" in formats or "png" in formats:
        from generator.render.pdf import render_pdf

        pdf = render_pdf(document, lambda objects, index: progress("pdf", index, total))
    if "pdf" in formats:
        yield f"{stem}.pdf", pdf
    if "svg" in formats:
        from generator.render.svg import SvgWriter

        svg = SvgWriter(document)
        for index, page in enumerate(document.pages):
            progress("svg", index, total)
            yield page_file(stem, index + 1, "svg"), svg.page(page)
    if "png" in formats:
        from generator.render.png import render_pngs

        for index, png in enumerate(render_pngs(document, pdf)):
            progress("png", index, total)
            yield page_file(stem, index + 1, "png"), png


def lesson_files(plan: Plan, stack: Stack, stem: str, formats: Collection[str]) -> Iterator[File]:
    """Keys, checkers and pupils' own files have one form each, whatever the formats of the pages."""
    yield from document_files(stack.document, stem, formats, plan.lesson.progress)
    yield from key_files(plan, stem)
    yield from checker_files(plan, stem)
    if plan.lesson.config.pdf_per_pupil:
        yield from _pupil_files(plan, stem)


def key_files(plan: Plan, stem: str) -> Iterator[File]:
    if key := plan.key():
        yield from document_files(key, f"{stem}-key", ["pdf"], plan.lesson.progress)


def checker_files(plan: Plan, stem: str) -> Iterator[File]:
    for number, editions in enumerate(plan.checkers, 1):
        from generator.render.html import render_checker_html
        from generator.render.pdf_form import render_checker_pdf

        plan.lesson.progress("checkers", number - 1, len(plan.checkers))
        for checker in editions:
            name = f"{stem}-checker" if number == 1 else f"{stem}-checker-{number}"
            if checker is not editions[0]:
                name += f"-{checker.document.language}"
            yield f"{name}.pdf", render_checker_pdf(checker)
            yield f"{name}.html", render_checker_html(checker)


def _pupil_files(plan: Plan, stem: str) -> Iterator[File]:
    owned: dict[int, list[Entry]] = {}
    for entry in plan.entries:
        if entry.sheet.copy.owner is not None:
            owned.setdefault(entry.sheet.copy.owner, []).append(entry)
    if not owned:
        plan.lesson.warn("nothing-per-pupil", plan.lesson.config.at("pdf-per-pupil"))
    taken: set[str] = set()
    for done, (owner, entries) in enumerate(sorted(owned.items())):
        plan.lesson.progress("pdf", done, len(owned))
        words = file_words(entries[0].sheet.copy.names) or f"{owner + 1:02}"
        names = (words if number == 1 else f"{words}-{number}" for number in count(1))
        name = next(name for name in names if name.casefold() not in taken)
        taken.add(name.casefold())
        document = plan.stack(entries).document._replace(language=entries[0].language)
        yield from document_files(document, f"{stem}-pupil-{name}", ["pdf"])


def file_words(name: str) -> str:
    """Letters, their marks and digits only, so that a name is never a path, an option or a word that Windows keeps."""
    runs = groupby(name, key=lambda letter: unicodedata.category(letter)[0] in "LMN")
    words = ["".join(letters) for is_word, letters in runs if is_word]
    return "-".join(words)[:_LONGEST_NAME].strip("-")
