"""Names the output files, and renders them one at a time."""

import unicodedata
from collections.abc import Collection, Iterator
from itertools import groupby

from generator.config.fields import Choice, ListOf
from generator.config.reader import Reader
from generator.config.yaml_text.tree import Scalar
from generator.document import Document
from generator.materials.lesson import Progress, no_progress
from generator.text.errors import Place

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


def file_words(name: str) -> str:
    """Letters, their marks and digits only, so that a name is never a path, an option or a word that Windows keeps."""
    runs = groupby(name, key=lambda letter: unicodedata.category(letter)[0] in "LMN")
    words = ["".join(letters) for is_word, letters in runs if is_word]
    return "-".join(words)[:_LONGEST_NAME].strip("-")
