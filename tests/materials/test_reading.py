"""A child can read every ready config's pages and write on them."""

import re
from pathlib import Path

import pytest

from generator import build_text
from generator.document import Document, Page, Paper, Rect, Style, Text
from generator.layout.scale import points
from generator.render.pdf import render_pdf
from generator.render.svg import SvgWriter
from generator.resources import ready_configs
from generator.text.fonts import Fonts
from generator.text.languages import language_codes
from generator.text.wording import printed
from tests.support import measure, reading

BLACK = "#000000"
SUPPORTS = ("", "large", "capitals", "large, capitals")
LOOKS = (("A4", "color"), ("Letter", "ink-saving"), ("Letter", "color"), ("A4", "ink-saving"))
WORD = re.compile(r"[^\W\d_²³]+")
SENTENCE = re.compile(r" |[^\W\d_]\.$")  # several words, or one with a full stop: "Multiply."


@pytest.mark.parametrize(
    ("item", "fault"),
    [
        (Text(20, 30, "Eino", points(8.9), BLACK), "“Eino” is 8.9 pt"),
        (Text(20, 30, "Eino", 5, "#888888"), "contrast of 3.5"),
        (Rect(45, 40, 30, 20, Style("#444444")), "“Aino” has a contrast of 2.2"),
        (Text(55, 51, "Eino", 5, BLACK), "“Eino” runs into “Aino”"),
        (Text(57, 55, "Eino", 5, BLACK, turn=270), "“Eino” runs into “Aino”"),
        (Text(88, 30, "Eino", 5, BLACK), "leaves the page"),
        (Rect(3, 20, 10, 10, Style(BLACK)), "outer 5 mm"),
        (Rect(10, 10, 20, 9, Style(stroke=BLACK), role="blank"), "a box is 9.0 mm high"),
        (Rect(45, 42, 20, 12, Style(stroke=BLACK), role="blank"), "“Aino” is in a box"),
    ],
)
def test_the_measure_notices_each_fault(item, fault):
    page = Page(Paper(100, 100), (item, Text(50, 50, "Aino", points(9), BLACK)))
    document = Document("", "en", Fonts(), [page])
    [found] = reading.faults(*reading.pages(render_pdf(document)), SvgWriter(document).page(page))
    assert fault in found


def pupils_pages(built, stem):
    """The first sheet of each material: its kind, and each page with its SVG."""
    pdf = reading.pages(Path(f"output/{stem}.pdf").read_bytes())
    seen = set()
    for sheet in built["sheets"]:
        first_lines = tuple(line.text for line in reading.lines(pdf[sheet["pages"][0] - 1])[:2])
        if (sheet["kind"], first_lines) not in seen:
            seen.add((sheet["kind"], first_lines))
            for number in sheet["pages"]:
                yield sheet["kind"], pdf[number - 1], Path(f"output/{stem}-{number:03}.svg").read_bytes()


@pytest.mark.large
@pytest.mark.parametrize("language", language_codes())
@pytest.mark.parametrize("name", ready_configs())
def test_a_ready_config_can_be_read_and_written_on(run, name, language):
    young = re.search(r"^grade: [12]\b", (measure.ROOT / "configs" / f"{name}.yaml").read_text(), re.M)
    units = printed(language)("units").split()
    # A colour's name on a die's face is small print: it is as large as the die lets it be.
    colors = {name.casefold() for name in printed(language).section("color").values()}
    found = []
    for number, support in enumerate(SUPPORTS):
        # Each language meets the papers and themes with other supports.
        paper, theme = LOOKS[(number + language_codes().index(language)) % len(LOOKS)]
        flags = ["--paper", paper, "--theme", theme, "--lang", language, "--pupils", "Aino Esimerkki"]
        flags += ["--support", support] if support else []
        built = run("build", name, *flags, "-f", "pdf,svg", "--json").json
        faults = [warning["message"] for warning in built["warnings"] if warning["code"] == "text-too-small"]
        box_height = 12 if young else 10
        prompt = 18 if "large" in support else 14 if young else 12
        for kind, page, svg in pupils_pages(built, name):
            lines = reading.lines(page)
            on_page = reading.faults(page, svg, 9, box_height, not support, colors if kind == "dice" else ())
            if "capitals" in support and kind not in ("teacher-page", "lesson-plan"):
                words = {word for line in lines for word in WORD.findall(line.text)}
                on_page += [f"“{word}” is not in capitals" for word in words - {*units} if word != word.upper()]
            sentences = [line for line in lines if SENTENCE.search(line.text) and line.box[1] > 26]
            if kind == "worksheet" and max(line.points for line in sentences) < prompt:
                on_page.append(f"the prompts are under {prompt} pt")
            faults += [f"{kind}: {fault}" for fault in on_page]
        found += [f"{paper} {theme} {support}: {fault}" for fault in faults]
    assert not found, "\n".join(found)


def built(text):
    made = build_text(text, formats=["pdf"])
    return reading.pages(made["files"]["lesson.pdf"]), made["warnings"]


def test_capitals_reach_names_and_the_teachers_titles_but_not_units(build):
    config = """
        title: Luokka 3b
        support: capitals
        pupils: [Väinö, ნინო]
        materials: [{kind: grid, title: Ala 12cm² ja 3 m, per: pair}]"""
    build(config, "--lang", "fi", formats="svg")
    text = " ".join(measure.labels("output/t-001.svg"))
    # No font that we ship has Georgian capitals.
    assert all(part in text for part in ("LUOKKA 3B", "ALA 12cm² JA 3 m", "VÄINÖ, ნინო", "RUUTU 10 mm"))


def test_text_that_must_shrink_below_six_points_is_warned_of_once():
    config = "title: {}\npupils: [Aino, Eino]\nmaterials: [{{kind: grid, per: pupil}}]"
    [page, _], warnings = built(config.format("sana " * 24))
    assert not warnings and not reading.faults(page)
    name = "Esimerkki" * 12
    [page, _], [warning] = built(config.format(name))
    assert warning["code"] == "text-too-small" and name in warning["message"]
    assert min(line.points for line in reading.lines(page)) < 6
