"""Fills in the studio's page, for the server and for the single file."""

import json
import re
from collections.abc import Collection
from html import escape
from pathlib import Path
from typing import TypedDict

from generator import __version__, limits
from generator.linking import script_json
from generator.resources import own_file, template
from generator.studio.start import start_data
from generator.text.languages import language_codes
from generator.text.wording import catalogue

_LICENCE_ENDING = "-LICENSE.txt"
_NOTICE_PLACE = "<!-- the notice, in each language -->"
# <script type="application/json" id="start-data"></script>
_START_DATA = re.compile(r'(<script[^>]*\bid="start-data"[^>]*>).*?(</script>)', re.DOTALL)


class Notice(TypedDict):
    """The licence of something that the page carries."""

    name: str
    text: str


def notices_in(folder: Path) -> list[Notice]:
    paths = sorted(folder.glob(f"*{_LICENCE_ENDING}"))
    return [
        {"name": path.name.removesuffix(_LICENCE_ENDING).replace("_", " "), "text": path.read_text("utf-8")}
        for path in paths
    ]


def page_notices() -> list[Notice]:
    return notices_in(template("fonts")) + notices_in(own_file("studio", "page", "vendor"))


def _browser_notice() -> str:
    """In every language, since with no script there is no telling which one the reader has."""
    oldest = json.loads(own_file("studio", "page", "oldest-browsers.json").read_bytes())
    browsers = ", ".join(f"{name}\u00a0{version}" for name, version in oldest.items())
    sections = []
    for code in language_codes():
        say = catalogue("studio", code)
        sections.append(
            f'<section lang="{code}"><h2>{escape(say("browser.title"))}</h2>'
            f'<p class="no-scripts">{escape(say("browser.no-scripts"))}</p>'
            f'<p class="too-old">{escape(say("browser.too-old"))}</p>'
            f"<p>{escape(say('browser.oldest', browsers=browsers))}</p></section>"
        )
    return "".join(sections)


def filled_page(notices: list[Notice], pictured: Collection[str] | None = None) -> str:
    """`pictured` is as for `start_data`."""
    engine = {"version": __version__, "requestBytes": limits.REQUEST_KB.most * limits.KILOBYTE, "notices": notices}
    data = script_json({**start_data(pictured), "engine": engine})
    page = own_file("studio", "page", "index.html").read_text(encoding="utf-8")
    page = page.replace(_NOTICE_PLACE, _browser_notice(), 1)
    return _START_DATA.sub(lambda found: found[1] + data + found[2], page, count=1)
