"""The docs' pictures of the studio, taken in Chromium."""

import sys
import threading
from pathlib import Path

from gallery import save

from generator.studio.server import close_server, open_server

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from browsing import chromium
from studio_page import Teacher

CLASS = "Name\tLevel\nAino Esimerkki\teasy\nEino Malli\thard\nOili Koe\tmedium\nUuno Keksitty\teasy\nVäinö Mallikas\t"
_SCREEN = {"width": 1366, "height": 768}


def refresh() -> None:
    server = open_server(0)
    threading.Thread(target=server.run, daemon=True).start()
    with chromium() as browser:
        page = browser.new_page(viewport=_SCREEN, locale="en")
        teacher = Teacher(page, f"http://127.0.0.1:{server.effective_port}/")
        teacher.home()
        page.wait_for_load_state("networkidle")
        save("studio-gallery", page.screenshot())
        teacher.open("grade-2")
        teacher.give_class(CLASS)
        teacher.kept()
        save("studio", page.screenshot())
    close_server(server)
