"""Times rodprint.html in Chromium. With --write, the result replaces the figures in docs/bundle.md. Needs Linux."""

import argparse
import functools
import http.server
import os
import platform
import re
import subprocess
import sys
import tempfile
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from plain_tab import plain_tab
from playwright.sync_api import Browser, Page
from timing import once
from warm import for_thirty

from generator.resources import ready_configs

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT), str(ROOT / "scripts")]

from bundling.downloads import runtime_files  # noqa: E402

from tests.support import browsing  # noqa: E402

FLOOR = [sys.executable, str(ROOT / "benchmarks/floor.py"), str(ROOT / "templates/fonts/Andika-Regular.ttf"), "1"]
BARE_PAGE = """<link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1 + 1");
document.body.append(document.createElement("output"));
</script>"""
# Notes when the first element of a kind has been painted, in milliseconds since the page was opened.
WATCH = """
window.painted = new Promise(resolve => new MutationObserver((changes, observer) => {
    if (!document.querySelector('%s')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, {childList: true, subtree: true}));
"""
# From a keystroke in the lesson's title until the new page has been painted.
EDIT = """title => new Promise(resolve => {
    const start = performance.now();
    new MutationObserver((changes, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document.querySelector('#preview img'), {attributeFilter: ['src']});
    const field = document.getElementById('option-title');
    field.value = title;
    field.dispatchEvent(new Event('input', {bubbles: true}));
})"""
# From a press of a button until what it brings has been painted.
PRESS = """([button, result]) => new Promise(resolve => {
    const start = performance.now();
    new MutationObserver((changes, observer) => {
        if (!document.querySelector(result)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document, {childList: true, subtree: true, attributes: true});
    document.querySelector(button).click();
})"""
# From a press of a task's tool until the new page has been painted.
TOOL = """tool => new Promise(resolve => {
    const start = performance.now();
    new MutationObserver((changes, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document.querySelector('#preview img'), {attributeFilter: ['src']});
    document.querySelector(tool).click();
})"""
MEMORY_AFTER = (100, 300, 500)


@contextmanager
def bare_pyodide(folder: Path) -> Iterator[str]:
    """The package as it comes from npm, on loopback."""

    class Quiet(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *words: object) -> None:
            pass

    folder.mkdir()
    for name, content in (runtime_files() | {"index.html": BARE_PAGE.encode()}).items():
        (folder / name).write_bytes(content)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def seconds_until(browser: Browser, address: str, selector: str) -> float:
    """In a new profile, so nothing is cached."""
    with browsing.tab(browser) as page:
        page.add_init_script(WATCH % selector)
        page.goto(address, wait_until="commit")
        return page.evaluate("window.painted") / 1000


def starts(browser: Browser, bundle: Path, runs: int) -> list[float]:
    """Bare Pyodide, the gallery and the first page. They take turns, so that a busy moment slows them all alike."""
    with bare_pyodide(Path("bare")) as bare:
        jobs = [(bare, "output"), (bundle.as_uri(), "a.card"), (f"{bundle.as_uri()}#class-kit", "#preview img")]
        rounds = [[seconds_until(browser, *job) for job in jobs] for _ in range(runs + 1)][1:]
    return [median(times) for times in zip(*rounds, strict=True)]


def open_for_thirty(page: Page, name: str) -> None:
    Path("thirty.yaml").write_text(for_thirty(name), encoding="utf-8")
    browsing.open_lesson(page, "thirty.yaml")
    page.click("#tab-settings")


def edit_seconds(page: Page, name: str, runs: int) -> float:
    """With the config's slowest material on show."""
    open_for_thirty(page, name)
    slowest = 0.0
    for material, button in enumerate(page.locator(".contents button").all()):
        button.click()
        page.wait_for_selector("#preview[aria-busy=false]")
        times = [page.evaluate(EDIT, f"Lesson {material}.{run}") for run in range(runs + 1)][1:]
        slowest = max(slowest, median(times) / 1000)
    return slowest


def pressed(page: Page, button: str, result: str) -> float:
    page.wait_for_selector(button)
    return page.evaluate(PRESS, [button, result]) / 1000


def composing_seconds(page: Page, runs: int) -> dict[str, list[float]]:
    """Each task of the unit's last worksheet, which has the most to keep apart from, is dealt again in each run."""
    open_for_thirty(page, "unit")
    page.click(".contents button:nth-child(3)")
    page.wait_for_selector("#preview[aria-busy=false]")
    times = []
    for place in list(range(page.locator(".task-spot").count())) * runs:
        pressed(page, f".task-spot[data-place='{place}']", "#task-another")
        times.append(page.evaluate(TOOL, "#task-another") / 1000)
        page.wait_for_selector("#preview[aria-busy=false]")
    first_picture = pressed(page, "#add-task", ".task-picture img")
    page.keyboard.press("Escape")
    return {"another task → the new page, 30 pupils": times, "the picker → its first pictures": [first_picture]}


def step(name: str) -> str:
    return f"main[data-step={name}]"


def whiteboard_seconds(page: Page, bundle: Path, runs: int) -> dict[str, list[float]]:
    """Each run has a roll of its own, which the solver has not met. The packing game's is on the largest figure."""
    times: dict[str, list[float]] = defaultdict(list)
    page.goto(f"{bundle.as_uri()}#play/packing")
    pressed(page, "#start", step("roll"))
    for _ in range(runs):
        pressed(page, "#next", step("pick"))
        pressed(page, ".wb-figures div:last-child .wb-figure:last-child", step("pack"))
        times["a hint in the packing game"].append(pressed(page, "#hint", "#hinted"))
        # A rod that fits may not be held back, and with the hints none is.
        while page.query_selector("#hinted"):
            pressed(page, "#hinted", ".wb-packer:not(:has(#hinted))")
            pressed(page, "#hint", "#message:is(.good, .remark)")
        times["a verdict in the packing game"].append(pressed(page, "#next", step("count")))
        while not page.query_selector(step("roll")):
            pressed(page, "#undo", "main")
    page.goto(f"{bundle.as_uri()}#play/capture")
    page.wait_for_selector("[data-mode]")
    pressed(page, "#start", step("roll"))
    for _ in range(runs):
        pressed(page, "#next", step("draw"))
        times["a hint in grid capture"].append(pressed(page, "#hint", ".hinted .squares:not([d=''])"))
        times["a verdict in grid capture"].append(pressed(page, "#next", "#message.bad"))
        pressed(page, "#undo", step("roll"))
    return times


def python_memory(page: Page) -> Iterator[float]:
    open_for_thirty(page, "class-kit")
    for number in range(1, max(MEMORY_AFTER) + 1):
        page.evaluate(EDIT, f"Lesson {number}")
        if number in MEMORY_AFTER:
            yield page.workers[0].evaluate("pyodide._module.HEAP8.length") / 2**20


def tab_memory(bundle: Path) -> Iterator[float]:
    width, height = browsing.SIZES["laptop"]
    flags = [*browsing.QUIET_CHROMIUM, f"--window-size={width},{height}"]
    with plain_tab(f"{bundle.as_uri()}#class-kit", flags) as tab:
        tab.wait_for("#preview[aria-busy=false] img")
        tab.evaluate("document.getElementById('tab-settings').click()")
        tab.wait_for("#option-title")
        for number in range(1, max(MEMORY_AFTER) + 1):
            tab.evaluate(f"({EDIT})('Lesson {number}')")
            if number in MEMORY_AFTER:
                yield tab.megabytes()


def _spread(job: str, times: list[float], floor: float) -> str:
    seconds = median(times)
    return f"| {job} | {seconds:.3f} s, at most {max(times):.3f} s | {seconds / floor:.2f} × floor |"


def table(browser: Browser, bundle: Path, runs: int, configs: list[str]) -> Iterator[str]:
    machine = f"{os.cpu_count()} cores, {platform.machine()} {platform.system()}, Chromium {browser.version}"
    yield f"Medians of {runs} runs on {machine}. The file is {bundle.stat().st_size / 1e6:.1f} MB.\n"
    yield "| job | measured | ratio |\n|---|---|---|"
    bare, gallery, first_page = starts(browser, bundle, runs)
    yield f"| bare Pyodide's start | {bare:.2f} s | |"
    yield f"| opening the file → the gallery | {gallery:.2f} s | {gallery / bare:.2f} × bare |"
    yield f"| opening the file → first live page | {first_page:.2f} s | {first_page / bare:.2f} × bare |"
    floor = median([once(FLOOR).seconds for _ in range(runs + 1)][1:])
    yield f"| [the floor](speed.md), one page | {floor:.3f} s | |"
    with browsing.tab(browser) as page:
        page.goto(bundle.as_uri())
        edits = {name: edit_seconds(page, name, runs) for name in configs}
        print(*(f"{name}: {seconds:.3f}" for name, seconds in edits.items()), sep="\n", file=sys.stderr)
        slowest = max(edits, key=edits.__getitem__)
        for label, seconds in ((f"slowest config, `{slowest}`", edits[slowest]), ("median", median(edits.values()))):
            job = f"an edit → the new page, 30 pupils: {label}"
            yield f"| {job} | {seconds:.3f} s | {seconds / floor:.2f} × floor |"
        for job, times in composing_seconds(page, runs).items():
            yield _spread(job, times, floor)
        in_python = list(python_memory(page))
    with browsing.tab(browser) as page:
        for job, times in whiteboard_seconds(page, bundle, runs).items():
            yield _spread(f"at the whiteboard, {job}", times, floor)
    for whose, sizes in ("Python's", in_python), ("the whole tab's", tab_memory(bundle)):
        used = " → ".join(f"{size:.0f}" for size in sizes)
        yield f"| {whose} memory after {', '.join(map(str, MEMORY_AFTER))} edits | {used} MB | |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--file", type=Path, help="a rodprint.html that is already built")
    parser.add_argument("--write", action="store_true")
    parser.add_argument("configs", nargs="*", default=list(ready_configs()), help="to time edits in; by default all")
    options = parser.parse_args()
    lines = []
    with tempfile.TemporaryDirectory() as folder:
        bundle = options.file.resolve() if options.file else Path(folder) / "rodprint.html"
        if not options.file:
            subprocess.run([sys.executable, ROOT / "scripts/bundle.py", "-o", bundle], check=True, stdout=sys.stderr)
        os.chdir(folder)
        with browsing.chromium() as browser:
            for line in table(browser, bundle, options.runs, options.configs):
                print(line, flush=True)
                lines.append(line)
        os.chdir(ROOT)
    if options.write:
        page = ROOT / "docs/bundle.md"
        figures = "\n".join(["<!-- figures -->", *lines, "<!-- end -->"])
        text = re.sub(r"(?s)<!-- figures -->.*<!-- end -->", lambda _: figures, page.read_text("utf-8"))
        page.write_text(text, "utf-8")


if __name__ == "__main__":
    main()
