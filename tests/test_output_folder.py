"""Nothing is lost, whatever goes wrong."""

import errno
import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from measure import texts
from PIL import Image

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
        "title: ../../x\npupils: [../Aino, /etc/x, CON, 'a:b*', '...', Aino]\n"
        "pdf-per-pupil: yes\nmaterials: [{kind: grid, per: pupil}]"
    )
    assert outside.read_text() == "precious" and sorted(os.listdir()) == ["output", "precious.txt", "t.yaml"]
    assert [name for name in visible() if "pupil" in name] == [
        f"t-pupil-{name}.pdf" for name in ("05", "Aino-2", "Aino", "CON", "a-b", "etc-x")
    ]


def test_a_file_in_place_of_the_folder_is_explained(run, write):
    assert "Choose another folder" in run("make", "grid", "-o", write("taken", "x"), status=2).stderr


def test_only_png_and_svg_pictures_need_cairo(run, write, refuse, monkeypatch):
    monkeypatch.setitem(sys.modules, "cairosvg", None)
    Image.new("RGB", (4, 4)).save("a.png")
    write("a.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    run("build", "class-kit")
    run("make", "dice", "--dice", "a.png 2 3 4 5 6")
    assert "brew install cairo" in refuse("materials: [grid]", "-f", "pdf,png")[0]["fix"]
    assert "save the picture as PNG" in refuse("materials: [{kind: dice, dice: a.svg 2 3 4 5 6}]")[0]["fix"]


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
    assert "10 - 3 empty = 7" in run("solve", "--figure", "XXXXXXX/.XXXXX.", "--roll", "2,2,1,0,0")
