"""Fills in the studio's page, for the server and for the single file."""

import json
import re
from typing import Any

from generator import __version__, limits
from generator.resources import template

# <script type="application/json" id="start-data"></script>
_START_DATA = re.compile(r'(<script[^>]*\bid="start-data"[^>]*>).*?(</script>)', re.DOTALL)


def script_json(data: Any) -> str:
    """JSON that cannot end the script element that holds it."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def filled_page() -> str:
    from generator.studio.start import start_data

    engine = {"version": __version__, "requestBytes": limits.REQUEST_KB.most * 1024}
    data = script_json({**start_data(), "engine": engine})
    page = template("studio", "index.html").read_text(encoding="utf-8")
    return _START_DATA.sub(lambda found: found[1] + data + found[2], page, count=1)
