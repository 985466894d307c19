"""Refreshes everything in the repository that is made from the product: reference pages, pictures and sample PDFs.

Run it with the Python of an environment that has the test extras: .venv/bin/python scripts/refresh.py
Name parts to refresh only those: reference, samples, gallery, screenshots.
`dealt_tasks` is refreshed only when it is named, after a change to dealing has gone into the changelog.
"""

import sys
from importlib import import_module

PARTS = "reference", "samples", "gallery", "screenshots"

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        if part not in (*PARTS, "dealt_tasks"):
            sys.exit(f"The parts are: {', '.join(PARTS)}")
        import_module(part).refresh()
