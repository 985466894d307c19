"""The docs' pictures of the studio, taken in Chromium."""

import sys
from pathlib import Path

from gallery import save

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.support.browsing import PATIENCE_MS, chromium, served_studio
from tests.support.studio_page import Teacher

CLASS = "Name\tLevel\nAino Esimerkki\teasy\nEino Malli\thard\nOili Koe\tmedium\nUuno Keksitty\teasy\nVäinö Mallikas\t"
_PICTURES_DRAWN = """() => [...document.querySelectorAll(".card")]
    .filter(card => card.getBoundingClientRect().top < innerHeight)
    .every(card => card.querySelector("img")?.complete)"""
_SCREEN = {"width": 1366, "height": 768}


def refresh() -> None:
    with served_studio() as address, chromium() as browser:
        page = browser.new_page(viewport=_SCREEN, locale="en")
        teacher = Teacher(page, address)
        teacher.home()
        page.click("#home-grade-2")
        page.wait_for_function(_PICTURES_DRAWN, timeout=PATIENCE_MS)
        save("studio-gallery", page.screenshot())
        teacher.open("grade-2")
        teacher.give_class(CLASS)
        teacher.kept()
        save("studio", page.screenshot())
