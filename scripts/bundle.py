"""Writes the studio as one HTML file, with Python inside, that works with no network and no server.

python3 scripts/bundle.py [-o FILE]

docs/bundle.md says how the file is put together.
"""

import argparse
import importlib.util
import os
import subprocess
import sys
from pathlib import Path

import run

DEFAULT_FILE = run.ROOT / "output" / "rodprint.html"


def has_this_checkout() -> bool:
    """Whether this Python imports rodprint from here. The gallery is drawn with it."""
    spec = importlib.util.find_spec("generator")
    return bool(spec and spec.origin and Path(spec.origin).resolve().parent == run.ROOT / "generator")


def main() -> int:
    parser = argparse.ArgumentParser(description="Writes the studio as one HTML file.")
    parser.add_argument("-o", "--output", type=Path, default=DEFAULT_FILE, metavar="FILE", help="%(default)s")
    output = parser.parse_args().output
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("rodprint needs Python 3.11 or later.")
    if not has_this_checkout():
        if Path(sys.prefix).resolve() == run.VENV.resolve():
            sys.exit(f"{run.VENV} has another rodprint than this folder's. Delete it, and run this again.")
        run.install("")
        return subprocess.call([run.PYTHON, __file__, "--output", os.fspath(output)])

    from bundling import BundleError
    from bundling.page import write_bundle

    if output.is_dir():
        output /= DEFAULT_FILE.name
    try:
        size = write_bundle(output)
    except (BundleError, OSError) as error:
        sys.exit(f"The file was not written. {error}")
    print(f"{output} ({size / 1e6:.1f} MB)")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
