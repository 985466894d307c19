"""rodprint: printable materials for the packing game and grid capture.

The names in `__all__` are the whole public API. Everything else in this package may change.
"""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

from generator.text.errors import RodprintError

__version__ = "0.3.0"
__all__ = ["RodprintError", "build_config", "build_text", "solve"]


def build_config(
    config: str | PathLike[str], output: str | PathLike[str] = "output", formats: Sequence[str] = ("pdf", "svg")
) -> dict[str, Any]:
    """Builds a config file, or a ready config by name. Returns `files`, `sheets` and `warnings` as `--json` does."""
    from pathlib import Path

    from generator.pipeline.disk import build_into, find_config, job_of
    from generator.pipeline.files import checked_formats

    job = job_of(find_config(str(config)))
    built = build_into(job, Path(output), checked_formats(",".join(formats)))
    return built.as_json() | {"warnings": job.warnings()}


def build_text(
    text: str, files: Mapping[str, bytes] | None = None, formats: Sequence[str] = ("pdf",), name: str = "lesson"
) -> dict[str, Any]:
    """Builds a config's text in memory. It can name only what is in `files`, and what ships with rodprint.

    Returns `files` as a dict from name to bytes, and `sheets` and `warnings` as `build --json` has them.
    """
    from generator.pipeline.files import checked_formats
    from generator.pipeline.job import Job

    job = Job.of_text(text, files, name)
    output = job.output(checked_formats(",".join(formats)))
    made = dict(output.files)
    return {"files": made, "sheets": output.stack.as_json(), "warnings": job.warnings()}


def solve(figure: str, roll: Sequence[int], scoring: str = "standard") -> dict[str, Any]:
    """The best packing of five counts of rods, white first, on a shape such as `XXX/XX.`, as `solve --json` has it."""
    from generator.config.flags import read_flag
    from generator.config.settings import ScoringField
    from generator.reports.solution import SolvedRoll

    way = read_flag(ScoringField(), "scoring", scoring)
    return SolvedRoll.of(figure, ",".join(map(str, roll)), way).as_json()
