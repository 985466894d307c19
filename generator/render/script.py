"""The checker's script with its data, for the PDF and the HTML page alike."""

import json
import re

from generator.document import Checker
from generator.resources import template


def as_script_data(data: object) -> str:
    """JSON in ASCII with nothing that could end a script element, whatever users' text it holds."""
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")


def source(*names: str) -> str:
    text = "\n".join(template("checker", name).read_text(encoding="ascii") for name in names)
    return re.sub(r"^\s*//.*\n", "", text, flags=re.MULTILINE)


def shared_script(checker: Checker) -> str:
    data = as_script_data(checker.game | checker.tables)
    return f"var DATA = {data};\n" + source("common.js", f"{checker.game['game']}.js")
