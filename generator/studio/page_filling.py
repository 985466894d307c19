"""Fills in the studio's page, for the server and for the single file."""

import json
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any, TypedDict

from generator import __version__, limits
from generator.resources import own_file, template
from generator.studio.start import start_data

_LICENCE_ENDING = "-LICENSE.txt"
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


def script_json(data: Any) -> str:
    """JSON that cannot end the script element that holds it."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def filled_page(notices: list[Notice], pictured: Collection[str] | None = None) -> str:
    """`pictured` is as for `start_data`."""
    engine = {"version": __version__, "requestBytes": limits.REQUEST_KB.most * limits.KILOBYTE, "notices": notices}
    data = script_json({**start_data(pictured), "engine": engine})
    page = own_file("studio", "page", "index.html").read_text(encoding="utf-8")
    return _START_DATA.sub(lambda found: found[1] + data + found[2], page, count=1)
