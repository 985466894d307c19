"""Real browsers, for tests and benchmarks. Screenshots go to the folder in SCREENSHOTS, if that is set."""

import os
import shutil
import socket
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SIZES = {"laptop": (1366, 650), "tablet": (820, 1100), "phone": (390, 780)}
PATIENCE_MS = 120_000  # a busy machine takes half a minute to start Python in a browser

_AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
QUIET_CHROMIUM = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
_QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


def not_installed(what):
    """Skips a test that needs a program which this machine lacks. CI must have them all."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


def wait_until(find):
    """Asks until the answer is true, and returns it. For drivers that cannot wait by themselves."""
    deadline = time.monotonic() + 2 * PATIENCE_MS / 1000
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


@contextmanager
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or not_installed("Chromium")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET_CHROMIUM)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def firefox(preferences, log="gecko.log"):
    path = shutil.which("firefox-esr") or not_installed("Firefox ESR")
    from marionette_driver.marionette import Marionette

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    browser = Marionette(bin=path, port=port, headless=True, gecko_log=log, prefs=_QUIET_FIREFOX | preferences)
    try:
        browser.start_session()
        yield browser
    finally:
        browser.quit(in_app=False, clean=True)
        browser.cleanup()


@contextmanager
def served_studio():
    """Its address. The gallery has no pictures."""
    from generator.studio.server import close_server, open_server

    server = open_server(0)
    serving = threading.Thread(target=server.run, daemon=True)
    serving.start()
    try:
        yield f"http://127.0.0.1:{server.effective_port}/"
    finally:
        close_server(server)
        serving.join()


@contextmanager
def tab(browser, size="laptop", **options):
    """A page with storage of its own. A script's error or a refused request fails the test."""
    width, height = SIZES[size]
    context = browser.new_context(viewport={"width": width, "height": height}, **({"locale": "en-GB"} | options))
    context.set_default_timeout(PATIENCE_MS)
    page = context.new_page()
    trouble = []
    page.on("pageerror", lambda error: trouble.append(str(error)))
    page.on("console", lambda message: message.type == "error" and trouble.append(message.text))
    try:
        yield page
    finally:
        context.close()
    assert trouble == []


def choose_files(page, button, paths):
    with page.expect_file_chooser() as chooser:
        button.click()
    chooser.value.set_files(paths)


def downloaded(page, button):
    with page.expect_download() as download:
        page.click(button)
    return download.value.path().read_bytes()


def open_lesson(page, *paths):
    """From the gallery: a config, with the files that it names."""
    page.evaluate("location.hash = ''")
    choose_files(page, page.locator("#open-file"), paths)
    page.wait_for_selector("#preview[aria-busy=false]:has(img), #desk-error")


def screenshot(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png")


def assert_accessible(page):
    """No serious finding by axe-core, and nothing to scroll sideways."""
    if not _AXE.exists():
        not_installed("axe-core (npm ci)")
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text(encoding="utf-8"))
    violations = page.evaluate("axe.run({preload: false}).then(results => results.violations)")
    serious = [each for each in violations if each["impact"] in ("serious", "critical")]
    assert [(each["id"], [node["html"] for node in each["nodes"]]) for each in serious] == []
    assert page.evaluate("""[document.documentElement, ...document.querySelectorAll('.dialog-body')]
        .every(element => element.scrollWidth <= element.clientWidth)""")
