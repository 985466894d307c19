"""rodprint: printable materials for the packing game and grid capture.

The names in `__all__` are the whole public API. Everything else in this package may change.
"""

from collections.abc import Sequence
from os import PathLike
from typing import Any

from generator.errors import RodprintError

__version__ = "0.1.0"
__all__ = ["RodprintError", "build_config", "solve"]


def build_config(
    config: str | PathLike[str], output: str | PathLike[str] = "output", formats: Sequence[str] = ("pdf", "svg")
) -> dict[str, Any]:
    """Builds a config file, or a ready config by name. Returns `files` and `sheets` as `build --json` has them."""
    from pathlib import Path

    from generator.build.job import Job, checked_formats, find_config

    return Job(find_config(str(config))).build(Path(output), checked_formats(",".join(formats))).as_json()


def solve(figure: str, roll: Sequence[int]) -> dict[str, Any]:
    """The best packing of five counts of rods, white first, on a shape such as `XXX/XX.`, as `solve --json` has it."""
    from generator.reports.solution import Solution

    return Solution.of(figure, ",".join(map(str, roll))).as_json()
