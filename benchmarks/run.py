"""Measures every job in one run, or compares some of them with their bases and with another checkout."""

import argparse
import os
import platform
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from fnmatch import fnmatch
from importlib.metadata import version
from pathlib import Path
from statistics import mean, median

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from jobs import BASE_NAMES, HERE, PEERS, ROWS, TWELVE, YARDSTICKS, command, ours, write_inputs  # noqa: E402
from timing import Timing, once, side_by_side  # noqa: E402

from tests.support import oracle  # noqa: E402


def our_jobs(times: dict[str, Timing]) -> Iterator[str]:
    def line(title: str, name: str, ratio: str = "") -> str:
        return f"| {title} | {times[name].seconds:.3f} | {times[name].megabytes:.0f} | {ratio} |"

    yield "| job | seconds | MB | ratio |\n|---|--:|--:|---|"
    yield line("floor, one page", "floor")
    yield line("floor, 300 named pages", "floor-300")
    for name, row in ROWS.items():
        yield line(row.title, name, f"{times[name].seconds / times[row.base].seconds:.2f} × {BASE_NAMES[row.base]}")


def peers(times: dict[str, Timing]) -> Iterator[str]:
    yield "\n| peer's job | its seconds | rodprint is |\n|---|--:|---|"
    for name, peer in PEERS.items():
        ratio = times[name].seconds / times[peer.base].seconds
        how = f"{ratio:.1f} × faster" if ratio >= 1 else f"{1 / ratio:.1f} × slower"
        yield f"| {peer.title} | {times[name].seconds:.3f} | {how} |"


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


def checker_edit(inputs: Path) -> float:
    from tests.support.pdf_engine import Form, round_fields

    (inputs / "fair.yaml").write_text("materials: [{kind: board, generate: 8, copies: 30}, score-sheet]")
    subprocess.run(ours("build fair.yaml -f pdf -o ready"), cwd=inputs, check=True, capture_output=True)
    form, rng, edits = Form(inputs / "ready/fair-checker.pdf"), random.Random(1), []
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


def others(times: dict[str, Timing], inputs: Path, runs: int) -> Iterator[str]:
    yield "\n| other job | measured |\n|---|---|"
    yield from staying_open(times["floor"].seconds, runs)
    slow = cp_sat_for_twelve()
    ratio = slow / times["analyze-12"].seconds
    yield f"| CP-SAT roll by roll on the 12 figures | {slow:,.0f} s: `analyze` is {ratio:,.0f} × faster |"
    yield f"| an edit in a full checker with 30 boards (MuPDF) | {checker_edit(inputs):.3f} s |"
    modes = {mode: ours(f"analyze {mode}.yaml") for mode in ("overshoot-if-room", "territory", "territory-chain")}
    for mode in modes:
        (inputs / f"{mode}.yaml").write_text(f"materials: [{{kind: capture-sheet, mode: {mode}}}]")
    for mode, timing in side_by_side(modes, inputs, min(runs, 3)).items():
        yield f"| `analyze` the default sheet, `{mode}` | {timing.seconds:.2f} s |"
    yield slowest_refusal(inputs, runs)


def slowest_refusal(inputs: Path, runs: int) -> str:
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
        (inputs / f"{name}.bomb").write_text(text)
    refusals = {name: ours(f"build {name}.bomb") for name in bombs}
    refusals["odds-states"] = ours("make board --generate 24 --rounds 12 --cell 4")
    refusals["solver-steps"] = ours(f"solve --figure {oracle.ragged(random.Random(1), 90)} --roll 0,0,14,14,14")
    times = side_by_side(refusals, inputs, min(runs, 3), status=2)
    name, worst = max(times.items(), key=lambda each: each[1].seconds)
    return (
        f"| the slowest of {len(refusals)} refusals past a limit (`{name}`) | {worst.seconds:.2f} s, "
        f"{worst.megabytes:.0f} MB |"
    )


def all_figures(inputs: Path, runs: int) -> Iterator[str]:
    times = side_by_side({name: command(name) for name in (*YARDSTICKS, *ROWS, *PEERS)}, inputs, runs)
    versions = ", ".join(f"{name} {version(name)}" for name in ("reportlab", "ctrlgrid", "graphpaper", "ortools"))
    machine = f"{os.cpu_count()} cores, {platform.machine()} {platform.system()}, Python {platform.python_version()}"
    yield f"Medians of {runs} runs on {machine}; {versions}.\n"
    yield from our_jobs(times)
    yield from peers(times)
    yield from others(times, inputs, runs)


def comparison(names: Sequence[str], other: Path | None, inputs: Path, runs: int) -> Iterator[str]:
    """In CPU time, which other work on the machine disturbs less than it does the clock's."""
    commands = {ROWS[name].base: command(ROWS[name].base) for name in names}
    for name in names:
        commands[name] = command(name)
        if other and succeeds(theirs := ours(ROWS[name].arguments, other), inputs):
            commands[f"other {name}"] = theirs
    seconds = {name: timing.cpu_seconds for name, timing in side_by_side(commands, inputs, runs).items()}
    yield "| row | CPU seconds | ratio | the other's CPU seconds | ours ÷ the other's |\n|---|--:|---|--:|--:|"
    for name in names:
        base = ROWS[name].base
        ratio = f"{seconds[name] / seconds[base]:.2f} × {BASE_NAMES[base]}"
        others_seconds = seconds.get(f"other {name}")
        beside = f"{others_seconds:.3f} | {seconds[name] / others_seconds:.2f}" if others_seconds else "– | –"
        yield f"| {name} | {seconds[name]:.3f} | {ratio} | {beside} |"


def succeeds(job: Sequence[str], inputs: Path) -> bool:
    """An older checkout may lack what a job needs."""
    try:
        once(job, inputs)
    except subprocess.CalledProcessError:
        return False
    return True


def write_figures(lines: Sequence[str]) -> None:
    page = ROOT / "docs/speed.md"
    figures = "\n".join(lines)
    between_marks = re.compile(r"(?s)(<!-- figures -->\n).*(<!-- end -->)")
    page.write_text(between_marks.sub(lambda old: f"{old[1]}{figures}\n{old[2]}", page.read_text("utf-8")), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"The rows are {', '.join(ROWS)}.")
    parser.add_argument("rows", nargs="*", help="only these, such as unit or 'grade-*'")
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="also time the rodprint in its .venv")
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--write", action="store_true", help="replace the figures in docs/speed.md")
    options = parser.parse_args()
    other = options.beside and options.beside.resolve()
    comparing = bool(options.rows or other)
    if options.write and comparing:
        parser.error("--write needs every row, and no other checkout")
    if other and not Path(ours("", other)[0]).exists():
        parser.error(f"{other} has no rodprint in a .venv")
    for pattern in options.rows:
        if not any(fnmatch(name, pattern) for name in ROWS):
            parser.error(f"there is no row {pattern}; --help lists them")
    names = [name for name in ROWS if any(fnmatch(name, pattern) for pattern in options.rows or ["*"])]
    lines = []
    with tempfile.TemporaryDirectory() as folder:
        inputs = Path(folder)
        write_inputs(inputs)
        for line in comparison(names, other, inputs, options.runs) if comparing else all_figures(inputs, options.runs):
            print(line, flush=True)
            lines.append(line)
    if options.write:
        write_figures(lines)


if __name__ == "__main__":
    main()
