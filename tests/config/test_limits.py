import struct
import zipfile
import zlib

import pytest

from tests.support.measure import texts

GRID = "\nmaterials: [grid]"
DIE = "materials: [{{kind: dice, dice: [{}, 1, 1, 1, 1, 1]}}]"
LAUGHS = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{b}: &{b} [{', '.join(['*' + a] * 9)}]\n" for a, b in zip("abcdefgh", "bcdefghi", strict=True)
)


def assert_over(errors, name):
    assert errors[0]["code"] == "over-limit" and f"“{name}”" in errors[0]["message"]


@pytest.mark.parametrize(
    ("name", "config"),
    [
        ("text-file-size", "# " + "x" * 300_000 + GRID),
        ("lines", GRID + "\n#" * 100_000),
        ("nesting", "title: " + "[" * 50_000),
        ("aliases", "a: &a x\nb: [" + "*a, " * 300 + "]"),
        ("values", LAUGHS),
        ("text-length", "title: " + "x" * 300 + GRID),
        ("materials", "materials: [" + "grid, " * 201 + "]"),
        ("pupils", "pupils: 1000000000" + GRID),
        ("pages", "materials: [{kind: grid, copies: 1000000000}]"),
        ("pages", "pupils: 3000\nmaterials: [{kind: grid, per: pupil}, {kind: rules, per: pupil}]"),
        ("figure-cells", "figures: {a: " + "XXXXXXXXXXX/" * 10 + "}" + GRID),
        ("generated-boards", "materials: [{kind: board, generate: 8, copies: 2000}]"),
        ("tasks", "materials: [{kind: worksheet, count: 60, copies: 1000}]"),
        ("grid-lines", "paper: 1000 x 1000\nmaterials: [{kind: grid, cell: 0.5}]"),
        ("grid-dots", "materials: [{kind: grid, cell: 0.5, style: dots}]"),
        ("odds-states", "rounds: 12\nmaterials: [{kind: board, generate: 24, cell: 4}]"),
    ],
    ids=lambda value: value[:16],
)
def test_a_limit_is_named(refuse, name, config):
    assert_over(refuse(config), name)


def test_too_many_figures_for_one_board_are_refused_with_the_limit_and_a_way_out(refuse):
    [error] = refuse("materials: [{kind: board, figures: [" + "XX, " * 27 + "]}]")
    assert "26" in error["message"] and "pick" in error["fix"]


def test_a_small_file_cannot_unpack_into_a_huge_one(refuse, write):
    with zipfile.ZipFile("list.xlsx", "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/worksheets/sheet1.xml", b" " * 20_000_000)
    assert_over(refuse("pupils: list.xlsx" + GRID), "workbook-size")

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    write(
        "a.png",
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", 9000, 9000, 1, 0, 0, 0, 0)) + chunk(b"IDAT", b""),
    )
    assert_over(refuse(DIE.format("a.png")), "picture-pixels")

    groups = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))
    write("a.svg", f'<svg xmlns="http://www.w3.org/2000/svg"><rect id="g0"/>{groups}</svg>')
    assert_over(refuse(DIE.format("a.svg")), "svg-elements")


def test_solver_work_is_refused_not_estimated(run, monkeypatch):
    from generator import limits

    assert_over(run("solve", "--figure", "XX", "--roll", "1,1,1,1,999", "--json", status=2).json["errors"], "rods")
    monkeypatch.setattr(limits, "SOLVER_STEPS", limits.SOLVER_STEPS._replace(most=5))
    assert_over(
        run("analyze", "--figure", "XXXXXX./XXXXXXX/X.XXXXX/XXXXX..", "--json", status=2).json["errors"], "solver-steps"
    )


@pytest.mark.large
def test_a_large_school_is_within_the_limits(build, write):
    write("school.txt", "\n".join(f"Oppilas {chr(65 + n % 26)}{'a' * (n // 26)}" for n in range(1000)))
    build("pupils: school.txt\nmaterials: [{kind: board, set: animals, per: pupil}]")
    assert len(texts("output/t.pdf")) == 1000
