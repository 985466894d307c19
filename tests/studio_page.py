"""Drives the studio in a browser as a teacher would, on the server or from the single file."""

import io
import os
import shutil
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
from measure import ROOT, texts

CHROMEBOOK = {"width": 1366, "height": 650}
TABLET = {"width": 800, "height": 1180}
PHONE = {"width": 390, "height": 760}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--no-pings"]
_PATIENCE_MS = int(os.environ.get("PAT", 60_000))
_DROP = """(target, [name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    target.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""
_FADED_IN = """Promise.allSettled(
    document.getAnimations().filter(each => each.animationName === "late").map(each => each.finished)
)"""


def lacking(what):
    """CI must have every program. Elsewhere the test is skipped."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


@contextmanager
def chromium():
    from playwright.sync_api import expect, sync_playwright

    path = shutil.which("chromium") or shutil.which("chromium-browser") or lacking("Chromium")
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET)
        yield browser
        browser.close()


@contextmanager
def served():
    """The address of a studio of our own."""
    from generator.studio.server import close_server, open_server

    server = open_server(0)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    yield f"http://127.0.0.1:{server.effective_port}/"
    close_server(server)
    thread.join()


def file_of(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


class Teacher:
    """One tab. `trouble` gathers script errors, and requests to anywhere but the studio."""

    def __init__(self, page, address):
        self.page = page
        self.address = address
        self.trouble = []
        page.set_default_timeout(_PATIENCE_MS)
        page.on("pageerror", lambda error: self.trouble.append(error.stack))
        page.on("request", self._note_request)

    def _note_request(self, request):
        if not request.url.startswith((self.address, "blob:", "data:")):
            self.trouble.append(request.url)

    def home(self):
        self.page.goto(f"{self.address}#")
        self.page.wait_for_selector(".card")

    def open(self, name):
        """A ready config. The way through the results screen draws none of the gallery's pictures."""
        self.page.goto(f"{self.address}#results")
        self.page.wait_for_selector("main.narrow")
        self.page.goto(f"{self.address}#{name}")
        self.page.wait_for_selector("#preview img")
        self.settle()

    def settle(self):
        """Until every edit is on the page."""
        self.page.evaluate("new Promise(requestAnimationFrame)")
        self.page.wait_for_selector("#preview[aria-busy=false]")

    def kept(self):
        self.settle()
        self.page.wait_for_selector("#kept[data-state=saved]", state="attached")

    def tab(self, name):
        self.page.click(f"#tab-{name}")
        self.page.wait_for_selector(f"#tab-{name}[aria-selected=true]")

    def fill(self, selector, text):
        self.page.fill(selector, text)
        self.settle()

    def click(self, selector):
        self.page.click(selector)
        self.settle()

    def choose(self, button, *files):
        with self.page.expect_file_chooser() as chooser:
            self.page.click(button)
        chooser.value.set_files([file_of(*file) for file in files])

    def drop(self, selector, name, data):
        self.page.locator(selector).evaluate(_DROP, [name, list(data)])

    def give_class(self, pasted):
        self.tab("class")
        self.page.fill("#names", pasted)
        self.page.click("#read-names")
        self.click("#use-class")

    def text(self):
        """The lesson's YAML. It leaves the text's tab open."""
        self.settle()
        self.tab("text")
        return self.page.input_value("#lesson-text")

    def write(self, text):
        self.tab("text")
        self.fill("#lesson-text", text)

    def words_on_page(self):
        """The text of the page on show, from the picture's own markup."""
        self.settle()
        reader = self.page.context.new_page()
        reader.goto(self.page.get_attribute("#preview img", "src"))
        labels = "[...document.querySelectorAll('[aria-label]')].map(each => each.getAttribute('aria-label'))"
        words = reader.evaluate(labels)
        reader.close()
        return " ".join(words)

    def download(self, selector):
        with self.page.expect_download() as download:
            self.page.click(selector)
        return download.value.suggested_filename, Path(download.value.path()).read_bytes()

    def pdf(self, selector="#download-pdf"):
        """The text of each page."""
        return texts(io.BytesIO(self.download(selector)[1]))

    def barriers(self):
        """What axe-core finds serious or critical on the screen."""
        axe = ROOT / "node_modules/axe-core/axe.min.js"
        if not axe.exists():
            lacking("axe-core (npm ci)")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(axe.read_text(encoding="utf-8"))
        # Something that is fading in has no contrast yet.
        self.page.evaluate(_FADED_IN)
        found = self.page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
        grave = [each for each in found if each["impact"] in ("serious", "critical")]
        return [(each["id"], node["html"][:200]) for each in grave for node in each["nodes"]]

    def screenshot(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=Path(folder, f"studio-{name}.png"))
