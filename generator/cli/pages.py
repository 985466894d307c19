"""Writes the page of `solve` or `analyze`, when `-o` asks for one."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from generator.cli import console, summary
from generator.document import Document
from generator.pipeline.files import checked_formats, document_files
from generator.pipeline.folder import write_files


def write_pages(document: Document, stem: str, values: Mapping[str, Any]) -> list[str]:
    """`-o` is a folder, or the PDF's own name."""
    folder: Path = values["output"]
    if folder.suffix.lower() == ".pdf":
        stem = folder.stem
        folder = folder.parent
    formats = checked_formats(",".join(values["formats"]))
    written = write_files(folder, stem, document_files(document, stem, formats))
    console.report(written.warnings, warning=True)
    if not values["as_json"]:
        summary.print_files(written.files)
    if values["open_it"]:
        summary.open_first(written.files)
    return [str(path) for path in written.files]
