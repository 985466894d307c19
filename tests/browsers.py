"""Debian's Chromium and Firefox, offline. Screenshots go to the folder in SCREENSHOTS, if that is set."""

import os
import shutil
import socket
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
FIREFOX_PREFERENCES = {
    "pdfjs.disabled": False,
    "dom.disable_beforeunload": True,
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
}


def screenshot(name):
    return str(Path(os.environ.get("SCREENSHOTS", ".")) / f"{name}.png")


def eventually(read, expected):
    for _ in range(100):
        if read() == expected:
            return
        time.sleep(0.2)
    assert read() == expected


def _program(*names):
    """Skips the test if this machine lacks it. CI must have them all."""
    lacking = pytest.fail if os.environ.get("CI") else pytest.skip
    return next(filter(None, map(shutil.which, names)), None) or lacking(f"{names[0]} is not installed")


@contextmanager
def running_chromium():
    path = _program("chromium", "chromium-browser")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


@contextmanager
def running_firefox(folder):
    """Its log and its downloads go to the folder."""
    path = _program("firefox-esr")
    from marionette_driver.marionette import Marionette

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    preferences = FIREFOX_PREFERENCES | {"browser.download.dir": str(folder)}
    browser = Marionette(bin=path, port=port, headless=True, gecko_log=str(folder / "gecko.log"), prefs=preferences)
    browser.start_session()
    browser.set_window_rect(width=1100, height=1500)
    try:
        yield browser
    finally:
        browser.quit(in_app=False, clean=True)
        browser.cleanup()
