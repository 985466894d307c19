"""What the checkers' tests need of a browser, beyond `browsing`."""

import os
import time
from contextlib import contextmanager
from pathlib import Path

from tests.support.browsing import firefox

FIREFOX_PREFERENCES = {
    "pdfjs.disabled": False,
    "dom.disable_beforeunload": True,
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


@contextmanager
def running_firefox(folder):
    """Its log and its downloads go to the folder."""
    with firefox(FIREFOX_PREFERENCES | {"browser.download.dir": str(folder)}, str(folder / "gecko.log")) as browser:
        browser.set_window_rect(width=1100, height=1500)
        yield browser
