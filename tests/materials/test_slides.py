"""`slides: true`: each task on a 16:9 page, and its answer on the next."""

from pathlib import Path

import pymupdf
import pypdf
import pytest

from generator.tasks.catalogue import TASKS
from tests.support import oracle
from tests.support.measure import assert_good_pages, texts

SLIDES = "output/t-slides.pdf"


def test_a_shared_sheets_tasks_are_followed_by_their_answers(build):
    built = build(
        "slides: true\npupils: 3\nmaterials: [{kind: worksheet, tasks: area area, grade: 4, versions: 1, per: pupil}]"
    )
    pages = texts(SLIDES)
    answers = [f"{len(oracle.cells(task['shape']))} cm²" for task in built["sheets"][0]["tasks"]]
    assert len(pages) == 4
    for answer, asked, answered in zip(answers, pages[::2], pages[1::2], strict=True):
        assert answer in answered.replace("\u00a0", " ") and answer not in asked.replace("\u00a0", " ")
    assert "Practice" not in pages[0]
    assert all(
        page.mediabox.width / page.mediabox.height == pytest.approx(16 / 9) for page in pypdf.PdfReader(SLIDES).pages
    )


def test_own_sheets_get_a_practice_version_in_colour_with_no_name_or_level(build):
    pupils = "[{name: Aino Esimerkki, level: hard}]"
    build(
        f"theme: ink-saving\npupils: {pupils}\nmaterials: [{{kind: task-cards, tasks: pack, count: 2, per: pupil}}]",
        "--slides",
    )
    pages = texts(SLIDES)
    assert len(pages) == 4 and all("Practice" in page for page in pages)
    assert not any(word in page for page in pages for word in ("Aino", "hard", "medium", "easy"))
    colors = [drawing["fill"] for drawing in pymupdf.open(SLIDES)[1].get_drawings() if drawing["fill"]]
    assert any(max(color) - min(color) > 0.2 for color in colors)


@pytest.mark.large
def test_every_type_fits_its_slides(build):
    names = [name for name, strand in TASKS.items() if strand != "own"]
    build(f"slides: true\nlanguage: fi\nmaterials: [{{kind: worksheet, tasks: [{', '.join(names)}]}}]")
    assert len(texts(SLIDES)) >= 2 * len(names)
    assert_good_pages(SLIDES)


def test_a_lesson_with_no_tasks_says_that_it_has_no_slides(build):
    built = build("slides: true\nmaterials: [grid]")
    assert [warning["code"] for warning in built["warnings"]] == ["no-slides"]
    assert not Path(SLIDES).exists()
