"""A good page, measured from the files."""

import subprocess
import sys
from itertools import combinations, product
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pypdf
import pytest
from PIL import Image, ImageFilter

from generator.document import Document, Page, Paper, Text
from generator.render.pdf import render_pdf
from generator.resources import ready_configs, templates
from generator.text.fonts import Fonts
from tests.support import measure, oracle
from tests.support.measure import DATA, assert_good_pages, bounds, labels, line_centres, pixels, size, texts, with_class

PAPERS = {"A3": (297, 420), "A4": (210, 297), "A5": (148, 210), "Letter": (215.9, 279.4), "Legal": (215.9, 355.6)}
SEVERAL_PAGES = ("big-die", "task-cards", "unit", "capture-kit", "tournament")
EVERYTHING = """
    title: Luokka 3B
    pupils: [Aino Esimerkki, Maria-Magdalena Wilhelmiina Esimerkkiläinen-Mallikelpoinen]
    materials:
      - {kind: board, set: [animals, letters], show-area: yes, per: pupil}
      - {kind: dice, per: pair}
      - {kind: dice, style: stickers, size: 16}
      - {kind: rods}
      - {kind: conversion-table}
      - {kind: rules}
      - {kind: rules, game: capture}
      - {kind: teacher-page}
      - {kind: teacher-page, game: capture}
      - {kind: score-sheet, per: group}
      - {kind: score-sheet, game: capture, per: pair}
      - {kind: capture-sheet, per: pair}
      - {kind: capture-sheet, columns: 5, rows: 3, per-page: 2, mode: territory}
      - {kind: worksheet, per: pupil, level: hard}
      - {kind: worksheet, tasks: blocks legal winning-throws tally}
      - {kind: grid, style: isometric, bold-every: 4}
      - {kind: grid, style: dots, margin: 5, scale-check: no, weight: 0.5}
"""


@pytest.mark.parametrize(("x", "y", "fault"), [(52, 50.5, "page 1"), (3, 90, "outer 5 mm")])
def test_the_measure_of_a_good_page_notices_a_bad_one(x, y, fault):
    words = Text(50, 50, "Aino", 5, "#000000"), Text(x, y, "Eino", 5, "#000000")
    Path("bad.pdf").write_bytes(render_pdf(Document("", "en", Fonts(), [Page(Paper(100, 100), words)])))
    with pytest.raises(AssertionError, match=fault):
        assert_good_pages("bad.pdf")


@pytest.mark.large
@pytest.mark.parametrize("name", ready_configs())
def test_a_ready_config_builds_well_on_both_papers_in_both_languages_and_themes(run, name):
    for paper, language, theme in product(("A4", "Letter"), ("fi", "en"), ("color", "ink-saving")):
        built = run(
            "build", name, "--paper", paper, "--lang", language, "--theme", theme, "--pupils", 4, "-f", "pdf", "--json"
        ).json
        assert not built["warnings"]
        assert name in SEVERAL_PAGES or all(len(sheet["pages"]) == 1 for sheet in built["sheets"])
        pdf = pypdf.PdfReader(f"output/{name}.pdf")
        assert pdf.trailer["/Root"]["/Lang"] == language
        assert sorted(side / measure.MM for side in pdf.pages[0].mediabox[2:]) == pytest.approx(PAPERS[paper], abs=0.01)
        # Cards are printed on both sides, so the sheets that go with them have blank backs.
        printed = {number for sheet in built["sheets"] for number in sheet["pages"]}
        fronts = pypdf.PdfWriter(clone_from=pdf)
        for number in sorted(set(range(1, len(pdf.pages) + 1)) - printed, reverse=True):
            fronts.remove_page(number - 1)
        fronts.write(f"{language}.pdf")
        assert_good_pages(f"{language}.pdf")


@pytest.mark.large
@pytest.mark.parametrize(("paper", "language"), list(zip(PAPERS, ("en", "fi", "fi", "fi", "en"), strict=True)))
def test_every_kind_is_a_good_page_on_every_paper(build, paper, language):
    build(EVERYTHING, "--paper", paper, "--lang", language)
    assert_good_pages("output/t.pdf")
    assert_good_pages("output/t-key.pdf")


@pytest.mark.parametrize("sample", sorted((DATA / "samples").iterdir()), ids=lambda path: path.stem)
def test_a_sample_builds_to_the_same_bytes_twice(run, sample):
    first, second = (run("build", sample, "-o", folder, "--json").json["files"] for folder in "ab")
    assert [Path(file).read_bytes() for file in first] == [Path(file).read_bytes() for file in second]


def test_the_lesson_has_its_sheets_in_order(run):
    result = run("build", DATA / "samples/lesson.yaml", "--json")
    kinds = [sheet["kind"] for sheet in result.json["sheets"]]
    assert kinds == ["board"] * 24 + ["dice"] * 6 + ["score-sheet"] * 6 + ["rules"] * 6
    pages = texts("output/lesson.pdf")
    assert len(pages) == len(list(Path("output").glob("lesson-0*.svg"))) == 42
    assert all(sheet["id"] in pages[sheet["pages"][0] - 1] for sheet in result.json["sheets"])
    assert len({sheet["id"] for sheet in result.json["sheets"]}) == 42


@pytest.mark.usefixtures("cairo")
@pytest.mark.parametrize("paper", PAPERS)
def test_ten_cells_are_a_thousand_pixels_and_the_grid_is_whole_and_centred(run, paper):
    run("make", "grid", "--paper", paper, "-f", "pdf,svg,png")
    assert ElementTree.parse("output/grid-001.svg").getroot().get("width") == f"{PAPERS[paper][0]:g}mm"
    png = Image.open("output/grid-001.png")
    assert png.info["dpi"] == pytest.approx((254, 254))
    for image in pixels("output/grid.pdf"), np.asarray(png.convert("L")):
        for strip, side in zip((image[333, 95:-95], image[110:-110, 833]), PAPERS[paper], strict=True):
            lines = np.array(line_centres(strip)) + (side * 10 - len(strip)) / 2
            assert lines[10] - lines[0] == pytest.approx(1000, abs=1)
            assert np.diff(lines) == pytest.approx(100, abs=1.1)
            assert lines[0] + lines[-1] == pytest.approx(side * 10, abs=3)


def test_a_grid_takes_its_options(run):
    run(
        "make",
        "grid",
        "--cell",
        "0,5 cm",
        "--columns",
        12,
        "--rows",
        7,
        "--bold-every",
        4,
        "--orientation",
        "landscape",
        "--color",
        "musta",
    )
    image = pixels("output/grid.pdf")
    assert image.shape[1] > image.shape[0]
    row = image[1050, 200:]
    widths = [(row[int(x) - 6 : int(x) + 6] < 128).sum() for x in line_centres(row)]
    assert [width > 4 for width in widths] == [n % 4 == 0 for n in range(13)]


@pytest.mark.parametrize("name", templates("figures"))
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_sets_figures_are_true_size_apart_and_uncovered(build, name, paper):
    [sheet] = build(f"materials: [{{kind: board, set: {name}}}]", "--paper", paper, "--lang", "fi", formats="svg")[
        "sheets"
    ]
    drawn = with_class("output/t-001.svg", "figure")
    assert [measure.area(path) for path in drawn] == pytest.approx(
        [100 * f["shape"].count("X") for f in sheet["figures"]], abs=0.5
    )
    boxes = [each for each in ElementTree.parse("output/t-001.svg").iter() if each.get("class") == "blank"]
    assert len(boxes) == len(drawn)
    # A box or a figure may stand in another figure's notch, so each square is compared.
    taken = list(map(bounds, boxes))
    for path, figure in zip(drawn, sheet["figures"], strict=True):
        left, top, _, _ = bounds(path)
        for row, column in oracle.cells(figure["shape"]):
            taken.append((left + 10 * column, top + 10 * row, left + 10 * column + 10, top + 10 * row + 10))
    assert not any(measure.overlap(a, b) for a, b in combinations(taken, 2))
    assert sorted(map(size, with_class("output/t-001.svg", "scale"))) == [(3, 50), (50, 3)]


def test_figures_can_be_turned_mirrored_coloured_and_titled(build):
    config = """
        figures: {l: X./X./XX}
        materials:
          - kind: board
            show-area: yes
            figures: [l, {shape: l, turn: 90, title: Kenkä}, {shape: l, mirror: yes, color: black}, XXX/X.X/XXX]"""
    [sheet] = build(config, formats="svg")["sheets"]
    assert [f["shape"] for f in sheet["figures"]] == ["X./X./XX", "XXX/X..", ".X/.X/XX", "XXX/X.X/XXX"]
    assert {"Kenkä", "area 4", "area 8", *"ABCD"} <= set(labels("output/t-001.svg"))
    assert 'fill="#bdbdbd"' in Path("output/t-001.svg").read_text()
    assert [len(measure.loops(path)) for path in with_class("output/t-001.svg", "figure")] == [1, 1, 1, 2]


def test_too_many_figures_go_to_the_next_page_at_true_size(build):
    [sheet] = build(f"materials: [{{kind: board, figures: [{', '.join(['XXXXXXXX/' * 7] * 7)}]}}]", formats="svg")[
        "sheets"
    ]
    assert sheet["pages"] == [1, 2]
    assert [size(path) for page in (1, 2) for path in with_class(f"output/t-00{page}.svg", "figure")] == [(80, 70)] * 7


def blurred(image):
    return np.asarray(Image.fromarray(image).filter(ImageFilter.BoxBlur(3))).astype(int)


@pytest.mark.large
@pytest.mark.usefixtures("cairo")
def test_pdf_svg_and_png_agree(build, write):
    Image.new("RGB", (40, 20), "navy").save("picture.png")
    built = build(
        EVERYTHING.replace("Aino Esimerkki", "مريم مثال") + "      - {kind: dice, dice: [picture.png, 2, 3, 4, 5, 6]}",
        formats="pdf,svg,png",
    )
    for number in range(1, len(built["sheets"]) + 1):
        pdf = pixels("output/t.pdf", number - 1, per_mm=5)
        svg = measure.svg_pixels(f"output/t-{number:03}.svg", pdf.shape)
        png = np.asarray(
            Image.open(f"output/t-{number:03}.png").convert("L").resize(pdf.shape[::-1], Image.Resampling.BOX)
        )
        assert abs(blurred(pdf) - blurred(svg)).max() < 80, number
        # The PNG is drawn from the PDF, so it differs from cairo's picture of the SVG as much as that does.
        assert abs(blurred(png) - blurred(svg)).max() < 80, number
        fine = Image.fromarray(pixels("output/t.pdf", number - 1)).resize(pdf.shape[::-1], Image.Resampling.BOX)
        assert abs(blurred(png) - blurred(np.asarray(fine))).max() < 30, number
        assert "<text" not in Path(f"output/t-{number:03}.svg").read_text()


@pytest.mark.large
def test_ink_saving_has_no_colour_and_survives_a_threshold(build):
    build(EVERYTHING, "--theme", "ink-saving", formats="pdf,svg")
    for number, svg in enumerate(sorted(Path("output").glob("*.svg"))):
        elements = list(ElementTree.parse(svg).iter())
        assert {each.get(name) for each in elements for name in ("fill", "stroke")} <= {
            None,
            "none",
            "#000000",
            "#111111",  # cut lines, which a cutting machine tells apart by their colour
            "#444444",  # folds
            "#ffffff",
        }
        image = pixels("output/t.pdf", number, per_mm=6)
        survived = np.asarray(Image.fromarray(np.uint8(image < 128)).filter(ImageFilter.MaxFilter(5)))
        assert survived[image < 200].mean() > 0.995, svg


def test_without_colour_each_rod_has_its_name_and_its_own_pattern(run):
    run("make", "rods", "--theme", "ink-saving")
    rods = with_class("output/rods-001.svg", "rod")
    assert [size(rod) for rod in rods] == [
        (10 * n, 10) for n, count in enumerate((6, 5, 5, 4, 3), 1) for _ in range(count)
    ]
    assert {"white", "pink", "light blue", "red", "yellow"} <= set(labels("output/rods-001.svg"))
    image, firsts = pixels("output/rods.pdf"), {size(rod): bounds(rod) for rod in rods}
    bands = [
        image[round(y * 10) + 6 : round(y * 10) + 24, round(x * 10) + 10 : round(x * 10) + 90] < 128
        for x, y, _, _ in firsts.values()
    ]
    assert all((a != b).mean() > 0.08 for a, b in combinations(bands, 2))


def test_house_rules_reach_the_dice_the_table_the_rods_and_the_rules(build):
    config = """
        rounds: 3
        rod-colors: cuisenaire
        packing-dice: {red: 7 7 7 8 8 8, purple: none, yellow: none}
        materials: [conversion-table, rules, dice, rods]"""
    build(config, formats="pdf,svg")
    table, rules, _, _ = pages = texts("output/t.pdf")
    assert "red 2 7 7 7 8 8 8 light green 3" in table and "Play 3 rounds" in rules
    assert "purple" not in " ".join(pages).lower()
    # The other two dice have no face above 6.
    assert [labels("output/t-003.svg").count(face) for face in "78"] == [3, 3]
    assert len(with_class("output/t-003.svg", "cut")) == 3
    assert len(with_class("output/t-004.svg", "rod")) == 6 + 8 + 5


def test_a_teachers_own_theme_wording_and_set_are_used(build, write):
    write("my theme.yaml", "based-on: ink-saving\naccent: #123456")
    write("words.yaml", "name: Pupil\nboard: {named-title: '{title} no. {number}'}")
    write("a.yaml dir/my set.yaml", "title: Bars\nfigures: {a: XX, b: XXX, c: XXXX, d: XXXXX}")
    build(
        "theme: my theme.yaml\nwording: words.yaml\nmaterials: [{kind: board, set: a.yaml dir/my set.yaml}]",
        formats="svg",
    )
    assert {"Bars no. 1", "Pupil"} <= set(labels("output/t-001.svg"))
    assert "#123456" in Path("output/t-001.svg").read_text()


def test_a_plain_board_does_not_import_the_solver():
    code = "import sys, generator; generator.build_config('board', formats=['pdf']); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "generator.materials.board" in modules
    assert not {"numpy", "generator.games.packing.search", "svgwrite", "cairosvg", "openpyxl"} & set(modules)
