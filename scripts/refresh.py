"""Refreshes everything in the repository that is made from the product: reference pages, pictures and sample PDFs.

Run it with the Python of an environment that has the test extras: .venv/bin/python scripts/refresh.py
Name parts to refresh only those: reference, samples, gallery, screenshots.
"""

import sys
from importlib import import_module

PARTS = "reference", "samples", "gallery", "screenshots"

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        if part not in PARTS:
            sys.exit(f"The parts are: {', '.join(PARTS)}")
        import_module(part).refresh()
