"""rodprint.html: built by its script, opened from a disk, and held to the command line's pages."""

import functools
import http.server
import io
import re
import subprocess
import sys
import threading
import zipfile
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pymupdf
import pytest
import xlwt
from PIL import Image
from playwright.sync_api import expect

from generator.resources import ready_configs
from tests.support import browsing
from tests.support.browsing import choose_files, downloaded, open_lesson, wait_until
from tests.support.measure import DATA, ROOT, pixels
from tests.support.pdf_engine import Form
from tests.support.pictures import photo
from tests.support.studio_page import file_of, store_lesson, stored_drafts, stored_lessons

sys.path.insert(0, str(ROOT / "scripts"))

from bundling import downloads

pytestmark = pytest.mark.xdist_group("bundle")

EVERY_KIND = """
language: fi
pupils: hard-names.txt
materials:
  - {kind: board, generate: 6, level: hard}
  - {kind: board, figures: [fish, XXX/X.X/XXX, XXXX/.XX., XX/XX/XX/XX], balance: yes, per: pupil}
  - {kind: worksheet, copies: 2}
  - {kind: task-cards, count: 8}
  - {kind: dice, dice: "d10, d20"}
  - {kind: score-sheet}
  - {kind: rules, game: capture}
  - {kind: capture-sheet}
  - {kind: design-sheet}
  - {kind: teacher-page}
"""
SLOW = "materials: [{kind: board, generate: 12, level: hard, copies: 900}]"


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    file = tmp_path_factory.mktemp("bundle") / "rodprint ä #1.html"
    subprocess.run([sys.executable, ROOT / "scripts" / "bundle.py", "-o", file], check=True)
    return file


@pytest.fixture(scope="module")
def browser():
    with browsing.chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def page(browser, bundle):
    """One for all the tests, since Python takes a while to start. It has no network, and must not ask for any."""
    with browsing.tab(browser, offline=True) as page:
        asked = []
        page.context.on("request", lambda request: asked.append(request.url.partition(":")[0]))
        page.goto(bundle.as_uri())
        yield page
        assert [scheme for scheme in asked if scheme not in ("data", "blob")] == ["file"]


@contextmanager
def static_host(folder):
    class Quiet(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *words):
            asked.append(self.path)

    asked = []
    with http.server.HTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()


def contents(pdf):
    """Each page's words, and the numbers that place them and its lines."""
    for page in pymupdf.open(stream=pdf):
        words = page.get_text("words")
        drawings = page.get_cdrawings()
        places = [number for word in words for number in word[:4]]
        places += [
            number
            for each in drawings
            for item in each["items"]
            for number in np.hstack([[], *map(np.ravel, item[1:])])
        ]
        yield ([word[4] for word in words], [(each.get("fill"), each.get("color")) for each in drawings]), places


def assert_same_pages(pdf, path):
    for (marks, places), (own_marks, own_places) in zip(contents(pdf), contents(Path(path).read_bytes()), strict=True):
        assert marks == own_marks
        np.testing.assert_allclose(places, own_places, atol=0.01)


def test_the_file_is_small_enough_and_names_no_address(bundle):
    assert bundle.stat().st_size <= 25_000_000
    assert not re.search(r"""\b(src|href)=["'](?!data:|#)""", bundle.read_text(encoding="utf-8"))


def test_every_part_has_its_licence(page):
    page.click("#licences")
    names = " ".join(page.locator("dialog summary").all_inner_texts()).lower()
    wheels = [pin["name"].lower() for pin in downloads.PINS["wheel"]]
    assert all(name in names for name in ["pyodide", "python", "harfbuzz", "andika", "preact", *wheels])
    page.keyboard.press("Escape")


def test_a_class_from_a_workbook_gets_its_pdf(page, run):
    page.evaluate("location.hash = 'class-kit'")
    page.wait_for_function("document.querySelector('#preview svg, #preview img')")
    page.click("#tab-class")
    choose_files(page, page.locator("#class-file"), DATA / "inputs" / "class-lists" / "workbook.xlsx")
    page.click("#use-class")
    pdf = downloaded(page, "#download-pdf")
    assert "Šárka Vzorová" in "".join(each.get_text() for each in pymupdf.open(stream=pdf))
    page.click("#tab-print")
    Path("saved.yaml").write_bytes(downloaded(page, "#save-lesson"))
    run("build", "saved.yaml", "-f", "pdf")
    assert_same_pages(pdf, "output/saved.pdf")


def test_an_old_workbook_and_an_old_code_page_are_read(page):
    book = xlwt.Workbook(encoding="utf-8")
    sheet = book.add_sheet("3B")
    for row, name in enumerate(["Paweł Próbny", "Viime Vuosi"]):
        sheet.write(row, 0, name)
    sheet.row(1).hidden = True
    book.save("old.xls")
    page.evaluate("location.hash = 'worksheets'")
    page.wait_for_selector("#preview img")
    page.click("#tab-class")
    for path, count in (Path("old.xls"), "this pupil"), (DATA / "inputs/exports/polish.csv", "2 pupils"):
        choose_files(page, page.locator("#class-file"), path)
        expect(page.locator("#use-class")).to_contain_text(count, timeout=60_000)
        expect(page.locator(".review .printed input").last).to_have_value("Paweł Próbny")
        page.keyboard.press("Escape")


def test_every_kind_is_as_on_the_command_line(page, run, write):
    names = write("hard-names.txt", (DATA / "inputs" / "class-lists" / "hard-names.txt").read_bytes())
    run("build", write("kinds.yaml", EVERY_KIND))
    open_lesson(page, "kinds.yaml", names)
    page.click("#tab-print")
    everything = zipfile.ZipFile(io.BytesIO(downloaded(page, "#make-all")))
    built = {path.name for path in Path("output").glob("kinds*")}
    assert built == set(everything.namelist()) - {"kinds.yaml", "hard-names.txt"}
    for name in built:
        if name.endswith(".pdf"):
            assert_same_pages(everything.read(name), f"output/{name}")


@pytest.mark.usefixtures("cairo")
def test_the_canvas_draws_pictures_as_the_command_line_does(page, run, write):
    halves = Image.fromarray(np.uint8(np.repeat([[0] * 1200, [200] * 1200], 300, axis=0)))
    on_its_side = Image.Exif()
    on_its_side[0x0112] = 6
    halves.save("a.jpg", exif=on_its_side)
    halves.save("b.webp")
    Image.new("RGBA", (40, 40), (0, 0, 0, 100)).save("c.png")
    drawings = [write(path.name, path.read_bytes()) for path in sorted((DATA / "pictures").glob("*.svg"))]
    faces = ["a.jpg", "b.webp", "c.png", *map(str, drawings)]
    config = write("die.yaml", f"language: en\nmaterials: [{{kind: dice, size: 50mm, dice: [{', '.join(faces)}]}}]")
    open_lesson(page, config, *faces)
    write("browser.pdf", downloaded(page, "#download-pdf"))
    run("build", config, "-f", "pdf")
    difference = np.abs(pixels("browser.pdf", per_mm=2).astype(int) - pixels("output/die.pdf", per_mm=2))
    assert difference.max() < 40
    write("c.png", Path("c.png").read_bytes()[:30])
    open_lesson(page, config, *faces)
    expect(page.locator("#desk-error")).to_contain_text("The picture c.png cannot be read")


def test_photos_are_jpegs_and_emoji_print_as_on_the_command_line(page, run, write):
    photos = [str(write(f"{number}.jfif", photo(number))) for number in range(3)]
    config = write("die.yaml", f"language: en\nmaterials: [{{kind: dice, dice: [{', '.join(photos)}, 🐶, 🐱, 🇫🇮]}}]")
    open_lesson(page, config, *photos)
    pdf = write("browser.pdf", downloaded(page, "#download-pdf"))
    assert pdf.read_bytes().count(b"/DCTDecode") == 3
    assert pdf.stat().st_size < 150_000
    run("build", config, "-f", "pdf")
    difference = np.abs(pixels("browser.pdf", per_mm=2).astype(int) - pixels("output/die.pdf", per_mm=2))
    assert difference.max() < 40


def test_figures_and_results(page, write):
    open_lesson(page, write("own.yaml", "materials: [{kind: board, figures: [fish, XXX/X.X/XXX]}]"))
    page.click("#tab-materials")
    if not page.is_visible("#option-materials-0-figures"):
        page.click("#material-0-open")
    page.click("#option-materials-0-figures")
    page.click("#make-fair")
    expect(page.locator(".standing")).to_contain_text("Fair.")
    page.click("#figures-done")
    expect(page.locator("dialog")).to_have_count(0)
    page.evaluate("location.hash = 'results'")
    choose_files(page, page.locator("#add-results"), DATA / "format-1" / "packing-filled.pdf")
    expect(page.locator("#results-count")).to_have_text("1 game counted.")


def test_a_form_that_is_encrypted_with_aes_says_how_to_save_it(page):
    form = Form(DATA / "format-1" / "packing-filled.pdf")
    methods = pymupdf.PDF_ENCRYPT_AES_128, pymupdf.PDF_ENCRYPT_AES_256
    files = [form.save(f"safe-{method}.pdf", encryption=method, owner_pw="owner") for method in methods]
    page.evaluate("location.hash = 'results'")
    choose_files(page, page.locator("#add-results"), files)
    expect(page.get_by_text("saved with protection")).to_have_count(2)


def cancel_and_go_on(page):
    """Returns how many workers had to be started."""
    page.evaluate("location.hash = 'dice'")
    page.wait_for_selector("#preview img")
    started = []
    page.on("worker", lambda worker: started.append(worker.url[:5]))
    Path("slow.yaml").write_text(SLOW)
    page.evaluate("location.hash = ''")
    choose_files(page, page.locator("#open-file"), "slow.yaml")
    page.wait_for_selector("#working progress[value]")
    page.locator("#working button").click()
    page.evaluate("location.hash = 'grid'")
    expect(page.locator("#preview img")).to_have_attribute("alt", re.compile("grid|paper", re.IGNORECASE))
    return len(started)


def test_long_work_is_cancelled_without_a_restart(page):
    assert cancel_and_go_on(page) == 0


def test_from_a_static_host_in_a_browser_that_cannot_pause_python(browser, bundle, tmp_path):
    (tmp_path / "index.html").write_bytes(bundle.read_bytes())
    deaf_to_cancelling = """{
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) { if (!message.cancel) post.call(this, message); };
    }"""
    with static_host(tmp_path) as (address, asked), browsing.tab(browser) as page:
        page.add_init_script(deaf_to_cancelling)
        page.goto(address)
        assert cancel_and_go_on(page) == 1
        assert asked == ["/"]


def test_from_a_local_file_names_are_kept_only_after_a_yes(browser, bundle):
    with browsing.tab(browser) as page:
        # Any other local page can read this storage.
        other = page.context.new_page()
        Path("other.html").write_text("<p>Another page")
        other.goto(Path("other.html").resolve().as_uri())

        def stored():
            page.wait_for_selector("#preview[aria-busy=false]")
            page.wait_for_selector("#kept[data-state=saved]")
            return repr([stored_lessons(other), stored_drafts(other)])

        page.goto(f"{bundle.as_uri()}#results")
        browsing.choose_files(page, page.locator("#add-results"), [file_of("game.yaml", b"players: [Bertta]")])
        expect(page.locator("#names-question")).to_be_visible()
        page.click("#add-results", trial=True)  # the question does not cover it

        page.goto(f"{bundle.as_uri()}#class-kit")
        page.fill("#names", "Bertta Malli\nOnni Koe")
        expect(page.locator("#names-question")).to_be_visible()
        browsing.screenshot(page, "names-question")
        assert "Bertta" not in stored()
        page.click("#read-names")
        page.click("#use-class")
        assert "Bertta" not in stored()
        page.click("#keep-no-names")
        assert "pupils: 2" in stored() and "Bertta" not in stored()
        expect(page.locator("#kept")).to_have_text("Kept without the names")
        assert "Bertta Malli" in pymupdf.open(stream=downloaded(page, "#download-pdf"))[0].get_text()

        page.click("a.back")
        page.click("#storage")
        page.check("#names-kept")
        browsing.screenshot(page, "what-is-stored")
        page.go_back()
        assert "Bertta" in stored()

        page.click("a.back")
        page.click("#storage")
        page.uncheck("#names-kept")
        store_lesson(other, DATA / "format-1-studio/kept.json")
        page.evaluate("location.hash = 'lesson/sample'")
        expect(page.locator("#class-size")).to_have_text("3 pupils")
        expect(page.locator("#names-question")).to_have_count(0)


def test_a_file_that_is_cut_short_says_so(browser, bundle, tmp_path):
    (tmp_path / "short.html").write_bytes(bundle.read_bytes()[:-3_000_000])
    with browsing.tab(browser) as page:
        page.goto((tmp_path / "short.html").as_uri())
        expect(page.locator("body")).to_contain_text("get the file again")


def test_with_no_scripts_the_file_says_what_to_do_in_every_language(browser, bundle):
    with browsing.tab(browser, "tablet", java_script_enabled=False) as page:
        page.goto(bundle.as_uri())
        shown = page.inner_text("body")
        browsing.screenshot(page, "no-scripts")
    assert all(words in shown for words in ("a preview", "esikatselu", "förhandsvisning", "попередній перегляд"))
    assert "too old" not in shown


@pytest.mark.parametrize("lacking", ["Array.prototype.with", "window.DecompressionStream", "window.WebAssembly"])
def test_too_old_a_browser_is_told_which_ones_work(browser, bundle, lacking):
    with browsing.tab(browser, "phone") as page:
        page.add_init_script(f"delete {lacking}")
        page.goto(bundle.as_uri())
        shown = page.inner_text("body").replace("\u00a0", " ")
        browsing.screenshot(page, "too-old")
        assert page.inner_html("#studio") == "" and page.workers == []
    assert all(words in shown for words in ("too old", "liian vanha", "för gammal", "застарів", "Safari 16.4"))
    assert "a preview" not in shown


def test_a_lesson_in_webkit(webkit, bundle, run):
    webkit.open(f"{bundle.as_uri()}#class-kit")
    wait_until(lambda: webkit.evaluate("document.querySelector('#preview img')?.naturalWidth"))
    assert "cannot start" not in webkit.text("body")
    pdf = webkit.download("#download-pdf")
    run("build", ready_configs()["class-kit"], "-f", "pdf")
    assert_same_pages(pdf, "output/class-kit.pdf")


def test_a_lesson_in_firefox(bundle, run, tmp_path):
    saving = {"browser.download.folderList": 2, "browser.download.dir": str(tmp_path), "pdfjs.disabled": True}
    with browsing.firefox(saving) as firefox:
        firefox.navigate(f"{bundle.as_uri()}#class-kit")
        wait_until(lambda: firefox.find_elements("css selector", "#preview img"))
        firefox.find_element("id", "download-pdf").click()
        [pdf] = wait_until(lambda: [each for each in tmp_path.glob("*.pdf") if b"%%EOF" in each.read_bytes()])
        firefox.find_element("css selector", "a.back").click()
        [note] = wait_until(lambda: firefox.find_elements("id", "other-copy"))
        assert "Firefox" in note.text
    run("build", ready_configs()["class-kit"], "-f", "pdf")
    assert_same_pages(pdf.read_bytes(), "output/class-kit.pdf")
