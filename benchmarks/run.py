"""Measures every job in one run. With --write, the result replaces the figures in docs/speed.md."""

import argparse
import os
import platform
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from statistics import mean, median

from timing import Timing, once, side_by_side

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.support import oracle  # noqa: E402

HERE = ROOT / "benchmarks"
FONT = str(ROOT / "templates/fonts/Andika-Regular.ttf")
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
GRADES = range(1, 7)
LEVELS = "easy", "medium", "hard"


def program(name: str, arguments: str) -> list[str]:
    return [str(Path(sys.executable).with_name(name)), *arguments.split()]


def ours(arguments: str) -> list[str]:
    return program("rodprint", arguments)


def prepare() -> None:
    for count in 30, 300, 3000:
        names = (f"Oppilas {''.join(chr(97 + int(digit)) for digit in str(n)).title()}" for n in range(count))
        Path(f"{count}.txt").write_text("\n".join(names))
    Path("grid.yaml").write_text(NAMED_GRID.replace('header: {height: 12mm, left: "{name}"}\n', ""))
    Path("named.yaml").write_text(NAMED_GRID)
    Path("balance.yaml").write_text(f"materials: [{{kind: board, balance: yes, figures: [{CHILDRENS}]}}]")
    Path("pick.yaml").write_text(picking_config(Path("30.txt").read_text().splitlines()[:24]))
    once(ours("build class-kit -f pdf -o ready"))
    for mode in "overshoot-if-room", "territory", "territory-chain":
        Path(f"{mode}.yaml").write_text(f"materials: [{{kind: capture-sheet, mode: {mode}}}]")


def picking_config(names: list[str]) -> str:
    """Each pupil has designed a ragged figure of 12–35 cells."""
    shapes = (oracle.ragged(random.Random(area), area) for area in range(12, 12 + len(names)))
    figures = ", ".join(f"{{shape: {shape}, by: {name}}}" for shape, name in zip(shapes, names, strict=True))
    board = f"{{kind: board, pick: 6, balance: yes, per: pupil, figures: [{figures}]}}"
    return f"pupils: [{', '.join(names)}]\nmaterials: [{board}]"


def hardest_figure(count: int) -> str:
    """The slowest to solve of many seeded ragged figures of 45–65 cells, and as many of 66–100."""
    from generator.games.packing.rods import STANDARD_DICE
    from generator.games.packing.solver import Solver
    from generator.geometry.polyomino import Shape

    def seconds(shape: str) -> float:
        start = time.process_time()
        Solver(Shape.of(shape), STANDARD_DICE.most.long)
        return time.process_time() - start

    rng = random.Random(1)
    return max((oracle.ragged(rng, rng.randint(*areas)) for areas in [(45, 65), (66, 100)] * count), key=seconds)


def commands(hardest: str) -> dict[str, list[str]]:
    floor = [sys.executable, str(HERE / "floor.py"), FONT]
    return {
        "floor": [*floor, "1"],
        "floor 300": [*floor, "300"],
        "grid": ours("make grid -f pdf"),
        "ctrlgrid": program("ctrlgrid", "generate -d grid.yaml -o peer.pdf --force"),
        "graphpaper": program("graphpaper", "grid --size a4 --spacing 10mm -o peer.pdf"),
        "boards 300": ours("make board --pupils 300.txt -f pdf"),
        "ctrlgrid 300": program("ctrlgrid", "generate -d named.yaml --names 300.txt -o peer.pdf --force"),
        "graphpaper 300": program("graphpaper", "grid --size a4 --spacing 10mm --pages 300 --header -o peer.pdf"),
        "boards 3000": ours("make board --pupils 3000.txt -f pdf"),
        "kit": ours("build class-kit"),
        "png": ours("build class-kit -f png"),
        "plain png": [sys.executable, str(HERE / "png_by_pillow.py"), "ready/class-kit.pdf"],
        "balance": ours("build balance.yaml -f pdf"),
        "pick": ours("build pick.yaml -f pdf"),
        **{f"grade {grade}": ours(f"build grade-{grade} --pupils 30.txt -f pdf") for grade in GRADES},
        "twelve": ours(f"analyze --figure {' '.join(TWELVE)}"),
        "hardest": ours(f"analyze --figure {hardest}"),
        **{level: ours(f"make board --generate 8 --level {level} --copies 30 -f pdf") for level in LEVELS},
        "sheets 30": ours("build worksheets --pupils 30.txt -f pdf"),
        "sheets 300": ours("build worksheets --pupils 300.txt -f pdf"),
    }


def our_jobs(times: dict[str, Timing], figures: int) -> Iterator[str]:
    bases = {
        "floor": "floor",
        "floor 300": "300-page floor",
        "boards 300": "300 boards",
        "sheets 30": "30 worksheets",
        "plain png": "pypdfium2 and Pillow",
    }

    def row(job: str, name: str, base: str | None = "floor") -> str:
        ratio = f"{times[name].seconds / times[base].seconds:.2f} × {bases[base]}" if base else ""
        return f"| {job} | {times[name].seconds:.3f} | {times[name].megabytes:.0f} | {ratio} |"

    yield "| job | seconds | MB | ratio |\n|---|--:|--:|---|"
    yield row("floor, one page", "floor", None)
    yield row("floor, 300 named pages", "floor 300", None)
    yield row("`make grid`", "grid")
    yield row("300 named boards", "boards 300", "floor 300")
    yield row("3,000 named boards", "boards 3000", "boards 300")
    yield row("`class-kit` for 24, PDF and SVG", "kit")
    yield row("`class-kit` for 24, PNG", "png", "plain png")
    yield row("`analyze` 12 ragged figures of 12–36 cells", "twelve")
    yield row(f"`analyze` the slowest of {figures} ragged figures of 45–100 cells", "hardest")
    for level in LEVELS:
        yield row(f"30 fair boards, `{level}`", level)
    yield row("balancing a board of eight small figures", "balance")
    yield row("24 figures picked onto 24 fair boards", "pick")
    yield row("30 worksheets of seven tasks, with keys", "sheets 30")
    yield row("300 worksheets", "sheets 300", "sheets 30")
    for grade in GRADES:
        yield row(f"`grade-{grade}` for 30, with keys", f"grade {grade}")


def peers(times: dict[str, Timing]) -> Iterator[str]:
    yield "\n| peer's job | its seconds | rodprint is |\n|---|--:|---|"
    for job, peer, name in (
        ("ctrlgrid, one grid", "ctrlgrid", "grid"),
        ("ctrlgrid, 300 named grids", "ctrlgrid 300", "boards 300"),
        ("graphpaper, one grid", "graphpaper", "grid"),
        ("graphpaper, 300 grids with an empty name line", "graphpaper 300", "boards 300"),
    ):
        ratio = times[peer].seconds / times[name].seconds
        how = f"{ratio:.1f} × faster" if ratio >= 1 else f"{1 / ratio:.1f} × slower"
        yield f"| {job} | {times[peer].seconds:.3f} | {how} |"


def staying_open(floor: float, runs: int) -> Iterator[str]:
    # Imported only now: a child process's peak memory starts from this one's.
    import warm

    edits = {name: warm.edit_seconds(name, runs) for name in warm.ready_configs()}
    slowest = max(edits, key=lambda name: edits[name])
    yield (
        f"| warm: a new title → the SVG of one sheet, 30 pupils | {1000 * median(edits.values()):.0f} ms for the "
        f"median ready config; {1000 * edits[slowest]:.0f} ms, {edits[slowest] / floor:.2f} × floor, for the slowest "
        f"(`{slowest}`) |"
    )
    early, late = map(float, subprocess.check_output([sys.executable, HERE / "warm.py"]).split())
    yield f"| memory after 10 and after 150 plans of `class-kit` | {early:.0f} MB and {late:.0f} MB |"


def checker_edit() -> float:
    from tests.support.pdf_engine import Form, round_fields

    Path("fair.yaml").write_text("materials: [{kind: board, generate: 8, copies: 30}, score-sheet]")
    once(ours("build fair.yaml -f pdf"))
    form, rng, edits = Form("output/fair-checker.pdf"), random.Random(1), []
    for player in range(1, 5):
        form.type({f"p{player}_board": 26 + player})
        for turn in range(1, 5):
            form.type(round_fields(player, turn, (6, 5, 5, 4, 3), "ABCD"[turn - 1], 2, 20))
    for _ in range(20):
        start = time.perf_counter()
        form.type({f"p{rng.randint(1, 4)}_board": rng.randint(1, 30)})  # changes four rounds at once
        edits.append(time.perf_counter() - start)
    return median(edits)


def cp_sat_for_twelve() -> float:
    """Seconds for one- and two-layer answers to every distinct roll, scaled up from five rolls a figure."""
    rng, samples = random.Random(1), []
    oracle.most_packed_by_cp_sat("XX", (1, 0, 0, 0, 0), 1)  # the import is not the solver's time
    for shape, roll in ((shape, oracle.throw(rng)) for shape in TWELVE * 5):
        start = time.perf_counter()
        for layers in 1, 2:
            oracle.most_packed_by_cp_sat(shape, roll, layers)
        samples.append(time.perf_counter() - start)
    return mean(samples) * 4320 * len(TWELVE)


def others(times: dict[str, Timing], runs: int) -> Iterator[str]:
    yield "\n| other job | measured |\n|---|---|"
    yield from staying_open(times["floor"].seconds, runs)
    slow = cp_sat_for_twelve()
    ratio = slow / times["twelve"].seconds
    yield f"| CP-SAT roll by roll on the 12 figures | {slow:,.0f} s: `analyze` is {ratio:,.0f} × faster |"
    yield f"| an edit in a full checker with 30 boards (MuPDF) | {checker_edit():.3f} s |"
    modes = {path.stem: ours(f"analyze {path}") for path in sorted(Path().glob("[ot]*.yaml"))}
    for mode, timing in side_by_side(modes, min(runs, 3)).items():
        yield f"| `analyze` the default sheet, `{mode}` | {timing.seconds:.2f} s |"
    yield slowest_refusal(runs)


def slowest_refusal(runs: int) -> str:
    bombs = {
        "aliases": "a: &a [x, x, x, x]\n"
        + "".join(f"{b}: &{b} [{f'*{a}, ' * 9}]\n" for a, b in zip("abcdefgh", "bcdefghi", strict=True)),
        "nesting": "title: " + "[" * 200_000,
        "values": "pupils: [" + "a, " * 60_000,
        "pages": "pupils: 3000\nmaterials: [{kind: grid, per: pupil}, {kind: rules, per: pupil}]",
        "worksheet-pages": "materials: [{kind: worksheet, copies: 3000, count: 8, tasks: pack}]",
        "grid-dots": "materials: [{kind: grid, cell: 0.5, style: dots}]",
    }
    for name, text in bombs.items():
        Path(f"{name}.bomb").write_text(text)
    refusals = {name: ours(f"build {name}.bomb") for name in bombs}
    refusals["odds-states"] = ours("make board --generate 24 --rounds 12 --cell 4")
    refusals["solver-steps"] = ours(f"solve --figure {oracle.ragged(random.Random(1), 90)} --roll 0,0,14,14,14")
    name, worst = max(side_by_side(refusals, min(runs, 3), status=2).items(), key=lambda each: each[1].seconds)
    return (
        f"| the slowest of {len(refusals)} refusals past a limit (`{name}`) | {worst.seconds:.2f} s, "
        f"{worst.megabytes:.0f} MB |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--figures", type=int, default=400, help="how many ragged figures to search for the slowest")
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        prepare()
        times = side_by_side(commands(hardest_figure(options.figures // 2)), options.runs)
        versions = ", ".join(f"{name} {version(name)}" for name in ("reportlab", "ctrlgrid", "graphpaper", "ortools"))
        machine = (
            f"{os.cpu_count()} cores, {platform.machine()} {platform.system()}, Python {platform.python_version()}"
        )
        lines = [
            f"Medians of {options.runs} runs on {machine}; {versions}.\n",
            *our_jobs(times, options.figures),
            *peers(times),
        ]
        print("\n".join(lines), flush=True)
        rest = list(others(times, options.runs))
        lines += rest
        print("\n".join(rest))
        os.chdir(ROOT)
    if options.write:
        page, text = ROOT / "docs/speed.md", "\n".join(lines)
        page.write_text(
            re.sub(
                r"(?s)(<!-- figures -->\n).*(<!-- end -->)", lambda m: f"{m[1]}{text}\n{m[2]}", page.read_text("utf-8")
            ),
            "utf-8",
        )


if __name__ == "__main__":
    main()
