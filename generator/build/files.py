"""Names the output files, and renders them one at a time."""

import re
from collections.abc import Collection, Iterator

from generator.build.plan import Entry, Plan, Stack
from generator.document import Document
from generator.materials.lesson import Progress

FORMATS = "pdf", "svg", "png"
File = tuple[str, bytes]


def page_file(stem: str, number: int, suffix: str) -> str:
    return f"{stem}-{number:03}.{suffix}"


def document_files(document: Document, stem: str, formats: Collection[str], progress: Progress) -> Iterator[File]:
    total = len(document.pages)
    if "png" in formats:
        from generator.render.png import PngWriter

        png = PngWriter(document)  # first, because it may find that cairo is missing
    if "pdf" in formats:
        from generator.render.pdf import render_pdf

        yield f"{stem}.pdf", render_pdf(document, lambda canvas, index: progress("pdf", index, total))
    if "svg" in formats:
        from generator.render.svg import SvgWriter

        svg = SvgWriter(document)
    for suffix in (suffix for suffix in FORMATS[1:] if suffix in formats):
        for index, page in enumerate(document.pages):
            progress(suffix, index, total)
            yield page_file(stem, index + 1, suffix), (svg if suffix == "svg" else png).page(page)


def lesson_files(plan: Plan, stack: Stack, stem: str, formats: Collection[str]) -> Iterator[File]:
    """Keys, checkers and pupils' own files have one form each, whatever the formats of the pages."""
    yield from document_files(stack.document, stem, formats, plan.lesson.progress)
    if key := plan.key():
        yield from document_files(key, f"{stem}-key", ["pdf"], plan.lesson.progress)
    for number, checker in enumerate(plan.checkers, 1):
        from generator.render.html import render_checker_html
        from generator.render.pdf_form import render_checker_pdf

        name = f"{stem}-checker" + f"-{number}" * (number > 1)
        yield f"{name}.pdf", render_checker_pdf(checker)
        yield f"{name}.html", render_checker_html(checker)
    if plan.lesson.config.pdf_per_pupil:
        yield from _pupil_files(plan, stem)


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
        # Letters and digits only, so that a name is never a path, an option or a word that Windows reserves.
        words = "-".join(re.findall(r"[^\W_]+", entries[0].sheet.copy.names))[:40].strip("-") or f"{owner + 1:02}"
        name = next(
            name for n in range(1, len(owned) + 2) if (name := words + f"-{n}" * (n > 1)).casefold() not in taken
        )
        taken.add(name.casefold())
        yield from document_files(plan.stack(entries).document, f"{stem}-pupil-{name}", ["pdf"], lambda *_: None)
