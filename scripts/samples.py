"""The library of ready PDFs in output/samples/."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from generator.config.flags import flag_node
from generator.config.store import OnDisk
from generator.pipeline.files import File
from generator.pipeline.job import Job
from generator.resources import ready_configs
from generator.text.languages import language
from generator.text.wording import option_texts, printed

FOLDER = Path(__file__).resolve().parent.parent / "output/samples"
LANGUAGES = "fi", "sv", "en"
_FOR_ONE = ("home-kit", "bonds-to-ten", "first-fractions", *(f"grade-{grade}" for grade in range(1, 7)))
PUPILS = {"class-kit": 4, "capture-kit": 2, "first-lesson": 4} | dict.fromkeys(_FOR_ONE, 1)
"""Each ready config, and for how many it is built: one table, or one pupil."""


def sample_files(name: str, code: str) -> Iterator[File]:
    """The pages, and the key if there is one."""
    overrides = {"language": flag_node("--lang", code), "pupils": flag_node("--pupils", str(PUPILS[name]))}
    files = Job(ready_configs()[name], OnDisk(), overrides).output(["pdf"]).files
    return (file for file in files if file[0] in (f"{name}.pdf", f"{name}-key.pdf"))


def refresh() -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    index = ["# Ready to print", "Print at 100 %. · Tulosta 100 %:n koossa. · Skriv ut i 100 %."]
    for code in LANGUAGES:
        (FOLDER / code).mkdir(parents=True)
        lines = []
        for name in PUPILS:
            labels = option_texts(code)(f"ready.{name}.label"), printed(code)("task.key")
            links = []
            for label, (file, data) in zip(labels, sample_files(name, code), strict=False):
                (FOLDER / code / file).write_bytes(data)
                links.append(f"[{label}]({code}/{file})")
            lines.append("- " + " · ".join(links))
        index += [f"## {language(code).name.capitalize()}", "\n".join(lines)]
    (FOLDER / "README.md").write_text("\n\n".join(index) + "\n", encoding="utf-8")
