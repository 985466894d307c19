"""The licences of everything in the file."""

import json
import re

from bundling import HERE, BundleError
from bundling.downloads import PINS, Pin, wheel_files
from generator.studio.page_filling import Notice, notices_in, page_notices

# pypdf-7.4.2.dist-info/licenses/LICENSE
_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/.|LICEN[CS]E|COPYING|NOTICE)")
# python_calamine-0.12.0.dist-info/sboms/python-calamine.cyclonedx.json
_PARTS_LIST = re.compile(r"\.dist-info/sboms/.*\.cyclonedx\.json$")


def all_notices() -> list[Notice]:
    # Pyodide's and HarfBuzz's packages come without the licences of what is compiled into them.
    return [*page_notices(), *notices_in(HERE / "licences"), *map(_wheel_notice, PINS["wheel"])]


def _wheel_notice(pin: Pin) -> Notice:
    files = wheel_files(pin)
    texts = [files[name].decode(errors="replace") for name in sorted(files) if _LICENCE_FILE.search(name)]
    if not texts:
        raise BundleError(f"The wheel of {pin['name']} has no licence.")
    texts += [_compiled_in(files[name]) for name in sorted(files) if _PARTS_LIST.search(name)]
    return {"name": f"{pin['name']} {pin['version']}", "text": "\n\n".join(texts)}


def _compiled_in(parts_list: bytes) -> str:
    """A wheel of Rust lists its libraries, but does not carry their licences."""
    lines = ["These libraries are compiled into it, under the licences named:"]
    for part in json.loads(parts_list)["components"]:
        if part.get("scope") != "excluded":
            licence = ", ".join(each["expression"] for each in part["licenses"])
            authors = part.get("author") or "its authors"
            lines.append(f"{part['name']} {part['version']}, by {authors}: {licence}")
    return "\n".join(lines)
