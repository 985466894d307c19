"""The pipeline with no disk: text and files in, named bytes out, one sheet at a time."""

import gc
import subprocess
import sys
import weakref
from pathlib import Path

import pymupdf
import pytest

import generator
from generator.materials.deals import Deals
from generator.pipeline.job import Job
from generator.render.svg import SvgWriter
from generator.resources import ready_configs
from tests.support.measure import DATA

STORED = DATA / "format-1"


def test_text_and_files_give_the_same_bytes_as_a_folder(run):
    files = {path.name: path.read_bytes() for path in STORED.iterdir()}
    made = generator.build_text(files["config.yaml"].decode(), files, formats=["pdf", "svg"], name="config")
    assert list(Path().iterdir()) == []
    built = run("build", STORED / "config.yaml", "--json").json
    assert made["files"] == {Path(name).name: Path(name).read_bytes() for name in built["files"]}
    assert made["sheets"] == built["sheets"]


def test_warnings_are_returned_with_their_line(write):
    text = "materials:\n- {kind: board, set: animals, holes: yes}"
    for made in (generator.build_text(text), generator.build_config(write("t.yaml", text), formats=["pdf"])):
        [warning] = made["warnings"]
        assert (warning["code"], warning["line"]) == ("only-for-generated", 2)


@pytest.mark.parametrize(
    "naming",
    [
        "pupils: {}.csv\nmaterials: [grid]",
        "pupils: {}.xlsx\nmaterials: [grid]",
        "theme: {}.yaml\nmaterials: [grid]",
        "wording: {}.yaml\nmaterials: [grid]",
        "font: {}.ttf\nmaterials: [grid]",
        "materials: [{{kind: board, set: {}.yaml}}]",
        "materials: [{{kind: dice, dice: [[{}.png, 2, 3, 4, 5, 6]]}}]",
    ],
)
def test_a_text_can_name_nothing_on_the_disk(write, naming):
    for ending in ("csv", "xlsx", "yaml", "ttf", "png"):
        write(f"secret.{ending}", "Aino")
    for name in ("secret", Path("secret").resolve(), f"../{Path.cwd().name}/secret"):
        with pytest.raises(generator.RodprintError) as raised:
            generator.build_text(naming.format(name))
        assert [each.code for each in raised.value.problems] == ["no-such-file"]


def test_a_file_is_found_however_its_path_is_spelt():
    files = {"lists\\ryhma\u0308.txt": b"Aino\nEino"}
    made = generator.build_text("pupils: ./lists/ryhmä.txt\nmaterials: [{kind: grid, per: pupil}]", files, name="../x")
    assert [sheet["pupil"] for sheet in made["sheets"]] == ["Aino", "Eino"]
    assert list(made["files"]) == ["x.pdf"]


@pytest.mark.parametrize("name", ["class-kit", "worksheets", "fair-boards"])
def test_a_sheet_that_is_laid_out_alone_is_the_same_as_among_the_rest(name):
    text = ready_configs()[name].read_text(encoding="utf-8")
    whole = Job.of_text(text).plan()
    outline = Job.of_text(text).outline()
    sheet = outline.entry(outline.slots[2]).sheet
    svg = SvgWriter(outline.document("", []))
    assert svg.page(sheet.pages[0]) == svg.page(whole.entries[2].sheet.pages[0])


@pytest.mark.parametrize("material", ["{kind: board, generate: 5, per: pupil}", "{kind: worksheet, per: pupil}"])
def test_kept_deals_give_the_sheets_that_a_fresh_build_does(material):
    kept = Deals()

    def sheets(settings, deals):
        return Job.of_text(f"{settings}\npupils: 2\nmaterials: [{material}]", deals=deals).plan().stack().as_json()

    first = sheets("title: One", kept)
    assert sheets("title: Two\ntheme: ink-saving", kept) == first
    for settings in ("seed: 2", "packing-dice: {yellow: none}"):
        assert sheets(settings, kept) == sheets(settings, Deals()) != first


@pytest.mark.large
@pytest.mark.parametrize("name", ready_configs())
def test_nothing_keeps_a_lesson_or_its_names_alive(name):
    text = ready_configs()[name].read_text(encoding="utf-8")
    deals = Deals()
    outline = Job.of_text(text, deals=deals).outline()
    for slot in {slot.material: slot for slot in outline.slots}.values():
        SvgWriter(outline.document("", [])).page(outline.entry(slot).sheet.pages[0])
    lesson = outline.lesson
    watched = [weakref.ref(each) for each in (lesson, lesson.config, lesson.pen, lesson.fonts)]
    del outline, lesson, slot
    gc.collect()
    assert [each() for each in watched] == [None] * 4


def test_a_job_with_too_many_pages_is_refused_before_its_progress_has_gone_far():
    job = Job.of_text("materials: [{kind: worksheet, copies: 3000, count: 8, tasks: pack}]")
    shown = [0]
    job.progress = lambda stage, done, total: shown.append(done)
    with pytest.raises(generator.RodprintError, match="pages"):
        job.plan()
    assert max(shown) < 50


def test_pdf_and_png_need_neither_cairo_nor_the_command_line():
    code = (
        "import sys, generator; sys.modules['cairosvg'] = sys.modules['click'] = None\n"
        "sys.stdout.buffer.write(generator.build_text('materials: [grid]', formats=['png'])['files']['lesson-001.png'])"
    )
    png = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert pymupdf.Pixmap(png).width == 2100
