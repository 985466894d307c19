"""The jobs that are timed as whole processes, and the files that they read."""

import random
import subprocess
import sys
import time
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tests.support import oracle

HERE = Path(__file__).resolve().parent
FONT = str(HERE.parent / "templates/fonts/Andika-Regular.ttf")
NAMED_GRID = """
version: 1
page: {format: a4, margin: 10mm}
header: {height: 12mm, left: "{name}"}
generator: lines
families:
  - {direction: horizontal, base_spacing: 10mm, spacing: [1], base_weight: 0.5pt}
  - {direction: vertical, base_spacing: 10mm, spacing: [1], base_weight: 0.5pt}
"""
TWELVE = [oracle.ragged(random.Random(area), area) for area in (12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 33, 36)]
# Figures of the kind that children draw: small and thin.
CHILDRENS = "XXX/X.X/XXX, X../X../XXX, XXXX/.XX., .X./XXX/.X., XXXXX/X...X, XX/XX/XX/XX, XXX/.X./.X./XXX, X.X/XXX/X.X"
TOPICS = sorted(path.stem for path in HERE.parent.glob("configs/*.yaml") if "\ntopic:" in path.read_text("utf-8"))
SEARCHED = 400
"""How many ragged figures are solved to find the slowest."""
_HARDEST = "HARDEST"  # stands for that figure, since the search takes long


class Row(NamedTuple):
    title: str
    arguments: str
    """For `rodprint`. A peer's start with its program's name."""
    base: str = "floor"
    """The row or yardstick that it is compared with."""


ROWS = {
    "grid": Row("`make grid`", "make grid -f pdf"),
    "boards-300": Row("300 named boards", "make board --pupils 300.txt -f pdf", "floor-300"),
    "boards-3000": Row("3,000 named boards", "make board --pupils 3000.txt -f pdf", "boards-300"),
    "class-kit": Row("`class-kit` for 24, PDF and SVG", "build class-kit"),
    "png": Row("`class-kit` for 24, PNG", "build class-kit -f png", "plain-png"),
    "analyze-kit": Row("`analyze class-kit`", "analyze class-kit"),
    "analyze-12": Row("`analyze` 12 ragged figures of 12–36 cells", f"analyze --figure {' '.join(TWELVE)}"),
    "analyze-hardest": Row(
        f"`analyze` the slowest of {SEARCHED} ragged figures of 45–100 cells", f"analyze --figure {_HARDEST}"
    ),
    **{
        f"fair-{level}": Row(
            f"30 fair boards, `{level}`", f"make board --generate 8 --level {level} --copies 30 -f pdf"
        )
        for level in ("easy", "medium", "hard")
    },
    "balance": Row("balancing a board of eight small figures", "build balance.yaml -f pdf"),
    "pick": Row("24 figures picked onto 24 fair boards", "build pick.yaml -f pdf"),
    "worksheets-30": Row("30 worksheets of seven tasks, with keys", "build worksheets --pupils 30.txt -f pdf"),
    "worksheets-300": Row("300 worksheets", "build worksheets --pupils 300.txt -f pdf", "worksheets-30"),
    **{
        f"grade-{grade}": Row(f"`grade-{grade}` for 30, with keys", f"build grade-{grade} --pupils 30.txt -f pdf")
        for grade in range(1, 7)
    },
    "grade-5-accents": Row("`grade-5` for 30 whose names have ä and ö", "build grade-5 --pupils accents.txt -f pdf"),
    **{
        f"topic-{name}": Row(f"the topic `{name}` for 30, with keys", f"build {name} --pupils 30.txt -f pdf")
        for name in TOPICS
    },
    "unit": Row("`unit` for 30, with keys", "build unit --pupils 30.txt -f pdf"),
}

YARDSTICKS = {
    "floor": [sys.executable, str(HERE / "floor.py"), FONT, "1"],
    "floor-300": [sys.executable, str(HERE / "floor.py"), FONT, "300"],
    "plain-png": [sys.executable, str(HERE / "png_by_pillow.py"), "ready/class-kit.pdf"],
}

BASE_NAMES = {
    "floor": "floor",
    "floor-300": "300-page floor",
    "plain-png": "pypdfium2 and Pillow",
    "boards-300": "300 boards",
    "worksheets-30": "30 worksheets",
}

PEERS = {
    "ctrlgrid": Row("ctrlgrid, one grid", "ctrlgrid generate -d grid.yaml -o peer.pdf --force", "grid"),
    "ctrlgrid-300": Row(
        "ctrlgrid, 300 named grids", "ctrlgrid generate -d named.yaml --names 300.txt -o peer.pdf --force", "boards-300"
    ),
    "graphpaper": Row("graphpaper, one grid", "graphpaper grid --size a4 --spacing 10mm -o peer.pdf", "grid"),
    "graphpaper-300": Row(
        "graphpaper, 300 grids with an empty name line",
        "graphpaper grid --size a4 --spacing 10mm --pages 300 --header -o peer.pdf",
        "boards-300",
    ),
}


def installed(line: str) -> list[str]:
    """The command for a program of this environment."""
    name, *arguments = line.split()
    return [str(Path(sys.executable).with_name(name)), *arguments]


def ours(arguments: str, checkout: Path | None = None) -> list[str]:
    """Another checkout's `rodprint` is the one in its `.venv`."""
    if _HARDEST in arguments:
        arguments = arguments.replace(_HARDEST, _hardest_figure())
    if checkout:
        return [str(checkout / ".venv/bin/rodprint"), *arguments.split()]
    return installed(f"rodprint {arguments}")


def command(name: str) -> list[str]:
    """That of a row, a yardstick or a peer."""
    if name in PEERS:
        return installed(PEERS[name].arguments)
    return YARDSTICKS.get(name) or ours(ROWS[name].arguments)


def write_inputs(folder: Path) -> None:
    names = [f"Oppilas {''.join(chr(97 + int(digit)) for digit in str(n)).title()}" for n in range(3000)]
    texts = {
        **{f"{count}.txt": "\n".join(names[:count]) for count in (30, 300, 3000)},
        "accents.txt": "\n".join(name.replace("Oppilas", "Väinö") for name in names[:30]),
        "grid.yaml": NAMED_GRID.replace('header: {height: 12mm, left: "{name}"}\n', ""),
        "named.yaml": NAMED_GRID,
        "balance.yaml": f"materials: [{{kind: board, balance: yes, figures: [{CHILDRENS}]}}]",
        "pick.yaml": _picking_config(names[:24]),
    }
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    subprocess.run(ours("build class-kit -f pdf -o ready"), cwd=folder, check=True, capture_output=True)


def _picking_config(names: list[str]) -> str:
    """Each pupil has designed a ragged figure of 12–35 cells."""
    shapes = (oracle.ragged(random.Random(area), area) for area in range(12, 12 + len(names)))
    figures = ", ".join(f"{{shape: {shape}, by: {name}}}" for shape, name in zip(shapes, names, strict=True))
    board = f"{{kind: board, pick: 6, balance: yes, per: pupil, figures: [{figures}]}}"
    return f"pupils: [{', '.join(names)}]\nmaterials: [{board}]"


@cache
def _hardest_figure() -> str:
    """The slowest to solve of many seeded ragged figures of 45–65 cells, and as many of 66–100."""
    from generator.games.packing.rods import STANDARD_DICE
    from generator.games.packing.solver import Solver
    from generator.geometry.polyomino import Shape

    def seconds(shape: str) -> float:
        start = time.process_time()
        Solver(Shape.of(shape), STANDARD_DICE.most.long)
        return time.process_time() - start

    rng = random.Random(1)
    sizes = [(45, 65), (66, 100)] * (SEARCHED // 2)
    return max((oracle.ragged(rng, rng.randint(*areas)) for areas in sizes), key=seconds)
