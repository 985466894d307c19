"""The steps of `scripts/bundle.py`."""

from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
CACHE = ROOT / ".bundle_cache"

Files = dict[str, bytes]


class BundleError(Exception):
    """Says what went wrong and what to do, for a person at a terminal."""
