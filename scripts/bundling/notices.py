"""The licences of everything in the file."""

import re

from bundling import HERE, BundleError
from bundling.downloads import PINS, Pin, wheel_files
from generator.studio.page_filling import Notice, notices_in, page_notices

# pypdf-7.4.2.dist-info/licenses/LICENSE
_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/.|LICEN[CS]E|COPYING|NOTICE)")


def all_notices() -> list[Notice]:
    # Pyodide's and HarfBuzz's packages come without the licences of what is compiled into them.
    return [*page_notices(), *notices_in(HERE / "licences"), *map(_wheel_notice, PINS["wheel"])]


def _wheel_notice(pin: Pin) -> Notice:
    files = wheel_files(pin)
    texts = [files[name].decode(errors="replace") for name in sorted(files) if _LICENCE_FILE.search(name)]
    if not texts:
        raise BundleError(f"The wheel of {pin['name']} has no licence.")
    return {"name": f"{pin['name']} {pin['version']}", "text": "\n\n".join(texts)}
