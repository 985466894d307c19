"""Drives the studio in a browser as a teacher would."""

import io
import json
from contextlib import contextmanager
from pathlib import Path

from tests.support.browsing import choose_files
from tests.support.measure import texts

_DROP = """(target, [name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    target.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""

_RECORDS = """([database, store]) => new Promise(resolve => {
    indexedDB.open(database, 1).onsuccess = ({target}) => {
        target.result.transaction(store).objectStore(store).getAll().onsuccess = event => resolve(event.target.result);
    };
})"""
_PUT = """kept => new Promise(resolve => {
    for (const name in kept.files) kept.files[name] = new Uint8Array(kept.files[name]);
    const opening = indexedDB.open("rodprint", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("lessons", {keyPath: "id"});
    opening.onsuccess = ({target}) => {
        target.result.transaction("lessons", "readwrite").objectStore("lessons").put(kept).onsuccess = resolve;
    };
})"""


def stored_lessons(page):
    """The browser's records, as any page that shares its storage can read them."""
    return page.evaluate(_RECORDS, ["rodprint", "lessons"])


def stored_drafts(page):
    return page.evaluate(_RECORDS, ["rodprint-drafts", "drafts"])


def store_lesson(page, path):
    page.evaluate(_PUT, json.loads(path.read_text(encoding="utf-8")))


def file_of(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


class Teacher:
    """One tab. `trouble` gathers script errors, and requests to anywhere but the studio."""

    def __init__(self, page, address):
        self.page = page
        self.address = address
        self.trouble = []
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

    def start(self, text, tab="class", material=None):
        """A lesson of this text, kept in the browser."""
        self.open("grid")
        self.write(text)
        self.tab(tab)
        if material is not None and self.page.get_attribute(f"#material-{material}-open", "aria-expanded") != "true":
            self.page.click(f"#material-{material}-open")
        self.kept()

    def reload(self):
        self.kept()
        self.page.reload()
        self.page.wait_for_selector("#preview img")

    def back_and_forward(self):
        self.page.go_back()
        self.page.wait_for_selector("#preview", state="detached")
        self.page.go_forward()
        self.page.wait_for_selector("#preview img")

    @contextmanager
    def holding(self, name):
        """Requests of this name wait until the block ends. It gives a function that waits for the first."""
        held = []

        def hold(route):
            if f'"{name}"'.encode() in route.request.post_data_buffer:
                held.append(route)
                self.page.evaluate("document.body.dataset.held = ''")
            else:
                route.fallback()

        self.page.route("**/request", hold)
        try:
            yield lambda: self.page.wait_for_selector("body[data-held]")
        finally:
            self.page.evaluate("delete document.body.dataset.held")
            for route in held:
                route.continue_()
            self.page.unroute("**/request", hold)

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
        choose_files(self.page, self.page.locator(button), [file_of(*file) for file in files])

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
