"""Nothing is lost, whatever goes wrong."""

import errno
import hashlib
import json
import os
import runpy
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from generator.cli.platform import with_wildcards_expanded
from generator.pipeline.files import file_words
from tests.support.measure import ROOT, texts

GRIDS = "title: {}\nmaterials: [{{kind: grid, copies: {}}}]"


def contents(folder="output"):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def visible():
    return sorted(name for name in contents() if not name.startswith("."))


def fail_on(monkeypatch, owner, method, name, error):
    real = getattr(owner, method)
    pending = [error]

    def failing(*args):
        if pending and any(isinstance(arg, Path) and arg.name == name for arg in args):
            raise pending.pop()
        return real(*args)

    monkeypatch.setattr(owner, method, failing)


@pytest.mark.parametrize(
    ("owner", "method", "name", "error", "status", "advice"),
    [
        (Path, "write_bytes", "t-002.svg", OSError(errno.ENOSPC, "full"), 2, "Make room"),
        (os, "replace", "t.pdf", PermissionError(errno.EACCES, "locked"), 2, "Close it in your PDF viewer"),
        (os, "replace", "t-002.svg", PermissionError(errno.EACCES, "locked"), 2, "Close it"),
        (os, "replace", "t-004.svg", KeyboardInterrupt(), 130, "Earlier files are as they were"),
        (os, "replace", ".t.rodprint.json", KeyboardInterrupt(), 130, "Stopped"),
    ],
)
def test_a_failed_build_leaves_earlier_output_whole(
    build, run, write, monkeypatch, owner, method, name, error, status, advice
):
    build(GRIDS.format("Old", 4), formats="pdf,svg")
    write("output/t-001.svg", "edited by hand")
    before = contents()
    write("t.yaml", GRIDS.format("New", 2))
    fail_on(monkeypatch, owner, method, name, error)
    assert advice in run("build", "t.yaml", status=status).stderr
    assert contents() == before


def test_a_rebuild_removes_its_own_stale_pages_and_nothing_else(build, write):
    build("materials: [{kind: grid, copies: 3}, {kind: worksheet, tasks: area}, score-sheet]", formats="pdf,svg")
    write("output/t-003.svg", "edited by hand")
    write("output/t-009.svg", "the teacher's own")
    build(GRIDS.format("New", 1), formats="pdf,svg")
    assert visible() == ["t-001.svg", "t-003.svg", "t-009.svg", "t.pdf"]


def test_another_format_does_not_remove_the_first(build):
    build(GRIDS.format("Old", 2), formats="svg")
    build(GRIDS.format("Old", 1), formats="pdf")
    assert visible() == ["t-001.svg", "t.pdf"]


def test_a_checker_that_was_filled_in_place_is_kept(build, write):
    build("materials: [score-sheet]")
    write("output/t-checker.pdf", "a saved game")
    assert [warning["code"] for warning in build("materials: [score-sheet]")["warnings"]] == ["file-kept"]
    assert contents()["t-checker-kept.pdf"] == b"a saved game" and contents()["t-checker.pdf"].startswith(b"%PDF")


def test_nothing_outside_the_folder_is_touched(build, write):
    outside = write("precious.txt", "precious")
    checksum = hashlib.sha256(b"precious").hexdigest()
    write("output/.t.rodprint.json", json.dumps({"files": {"../precious.txt": checksum}}))
    Path("output/t.pdf").symlink_to("../precious.txt")
    build(
        "title: ../../x\npupils: [../Aino, {name: /etc/x}, CON, 'a:b*', '...', Aino]\n"
        "pdf-per-pupil: yes\nmaterials: [{kind: grid, per: pupil}]"
    )
    assert outside.read_text() == "precious" and sorted(os.listdir()) == ["output", "precious.txt", "t.yaml"]
    assert [name for name in visible() if "pupil" in name] == [
        f"t-pupil-{name}.pdf" for name in ("05", "Aino-2", "Aino", "CON", "a-b", "etc-x")
    ]


def test_a_file_in_place_of_the_folder_is_explained(run, write):
    assert "Choose another folder" in run("make", "grid", "-o", write("taken", "x"), status=2).stderr


def test_only_svg_pictures_need_cairo(run, write, refuse, monkeypatch):
    monkeypatch.setitem(sys.modules, "cairosvg", None)
    monkeypatch.delitem(sys.modules, "generator.render.cairo", raising=False)
    Image.new("RGB", (4, 4)).save("a.png")
    write("a.svg", '<svg xmlns="http://www.w3.org/2000/svg" id="never-drawn-before"/>')
    run("build", "class-kit")
    run("make", "dice", "--dice", "a.png 2 3 4 5 6")
    run("make", "grid", "-f", "png")
    assert "save the picture as PNG" in refuse("materials: [{kind: dice, dice: a.svg 2 3 4 5 6}]")[0]["fix"]


@pytest.mark.large
def test_spaces_accents_and_a_windows_console(write):
    config = write(
        "Työt ja ő/oma tunti.yaml", "language: fi\npupils: [Gergő, Олена]\nmaterials: [{kind: grid, per: pupil}]"
    )

    def run(*args):
        env = os.environ | {"PYTHONIOENCODING": "cp1252"}
        return subprocess.run(
            [sys.executable, "-m", "generator", *args], env=env, capture_output=True, check=True
        ).stdout.decode("cp1252")

    assert "2 oppilasta: Gergo, ?????" in run("build", config, "-o", "Tulosteet ä")
    assert "Олена" in texts("Tulosteet ä/oma tunti.pdf")[1]
    assert json.loads(run("build", config, "--json"))["sheets"][0]["pupil"] == "Gergő"
    assert "10 - 3 = 7" in run("solve", "--figure", "XXXXXXX/.XXXXX.", "--roll", "2,2,1,0,0")


def start(code, *args, **rest):
    """The command in a process of its own, after some code that sets the scene."""
    program = f"import os, sys, time\n{code}\nfrom generator.cli import main\nmain()"
    return subprocess.Popen([sys.executable, "-c", program, *args], **rest)


def at_swap(name, action):
    return (
        "replace = os.replace\n"
        "def watched(source, target):\n"
        f"    if str(target).endswith({name!r}): {action}\n"
        "    replace(source, target)\n"
        "os.replace = watched"
    )


def test_a_second_build_waits_for_the_first(write):
    write("a/t.yaml", GRIDS.format("First", 3))
    write("b/t.yaml", GRIDS.format("Second", 2))
    pause = "open('paused', 'w'); [time.sleep(0.05) for _ in iter(lambda: os.path.exists('go'), True)]"
    first = start(at_swap("t-002.svg", pause), "build", "a/t.yaml")
    while not os.path.exists("paused") and first.poll() is None:
        time.sleep(0.05)
    announce = "import fcntl; lock = fcntl.flock\nfcntl.flock = lambda *args: (open('go', 'w'), lock(*args))"
    second = start(announce, "build", "b/t.yaml")
    assert (first.wait(120), second.wait(120)) == (0, 0)
    assert sorted(contents()) == [".rodprint.lock", ".t.rodprint.json", "t-001.svg", "t-002.svg", "t.pdf"]
    assert "Second" in texts("output/t.pdf")[0]


@pytest.mark.large
def test_the_next_build_mends_one_that_was_killed_halfway(build, run, write):
    build(GRIDS.format("Old", 4), formats="pdf,svg")
    write("output/t-003.svg", "edited by hand")
    for title, last in (("Killed", "t-006.svg"), ("Killed again", "t-002.svg")):
        write("t.yaml", GRIDS.format(title, 6))
        assert start(at_swap(last, "os.kill(os.getpid(), 9)"), "build", "t.yaml").wait(120) == -signal.SIGKILL
    assert build(GRIDS.format("New", 3), formats="pdf,svg")["warnings"] == []
    run("build", "t.yaml", "-o", "fresh")
    assert contents() == contents("fresh") | {"t-003-kept.svg": b"edited by hand"}


@pytest.mark.parametrize(
    "damage",
    [
        "",
        "[" * 100000,
        '{"files": {"t.pdf": [1], "": "a", "\\ud800": "a"}}',
        '{"files": [[1, 2]]}',
        "null",
        json.dumps({"files": {"x" * 5000: "a"}}),
    ],
    ids=range(6),
)
def test_a_damaged_list_of_files_is_passed_over(build, write, damage):
    write("output/.t.rodprint.json", damage)
    build(GRIDS.format("New", 1))
    assert list(json.loads(contents()[".t.rodprint.json"])["files"]) == ["t.pdf"]


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="only Linux has a full device")
@pytest.mark.parametrize("args", [["list"], ["--help"], ["make", "grid", "--json"]])
def test_standard_output_on_a_full_device_is_explained(args):
    with open("/dev/full", "w") as full:
        process = start("", *args, stdout=full, stderr=subprocess.PIPE, text=True)
    said = process.communicate()[1]
    assert process.returncode == 2 and "Make room" in said and "Traceback" not in said and "Exception" not in said


def test_accented_file_names_work_in_the_c_locale(write):
    write("ryhmä.txt", "Väinö Mallikas")
    write("työ.yaml", "pupils: ryhmä.txt\npdf-per-pupil: yes\nmaterials: [{kind: grid, per: pupil}]")
    plain = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert start("", "build", "työ.yaml", "-f", "pdf", env=plain).wait(120) == 0
    assert visible() == ["työ-pupil-Väinö-Mallikas.pdf", "työ.pdf"]


def test_pupils_files_keep_their_combining_marks():
    assert [file_words(name) for name in ("मीना", "मोना", "../A b")] == ["मीना", "मोना", "A-b"]


def test_windows_expands_file_names_but_never_a_figure(write):
    for name in ("abc/def", "one.pdf", "two.pdf"):
        write(name, "")
    assert with_wildcards_expanded(["score", "--json", "*.pdf"]) == ["score", "--json", "one.pdf", "two.pdf"]
    for args in (["score", "--figure", "***/***"], ["analyze", "--figure", "**", "***/***"]):
        assert with_wildcards_expanded(args) == args


@pytest.mark.parametrize(
    ("said", "advice"),
    [
        ("Retrying after connection broken by NewConnectionError\nNo matching distribution found", "network"),
        ("ERROR: No matching distribution found for uharfbuzz", "no ready build"),
        ("error: Microsoft Visual C++ 14.0 or greater is required.", "no ready build"),
    ],
)
def test_a_failed_install_blames_the_right_thing(said, advice):
    assert advice in runpy.run_path(str(ROOT / "scripts/run.py"))["why_not_installed"](said)
