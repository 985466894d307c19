"""What differs between systems when a command starts."""

import codecs
import os
import sys
from collections.abc import Sequence
from itertools import pairwise

_TAKE_FILES = ("build", "check", "score")


def restart_in_utf8() -> None:
    """Under `LC_ALL=C`, Python may take file names and arguments to be ASCII, and then cannot open `ryhmä.csv`."""
    ascii_only = codecs.lookup(sys.getfilesystemencoding()).name == "ascii"
    if ascii_only and sys.executable and "utf8" not in sys.orig_argv[:3]:
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def with_wildcards_expanded(args: Sequence[str]) -> list[str]:
    """Windows leaves `*.pdf` to the program. Click would also expand a figure that is drawn with stars."""
    import glob

    expanded = list(args[:1])
    for before, arg in pairwise(args):
        path = os.path.expanduser(arg)
        names_files = args[0] in _TAKE_FILES and before != "--figure" and not os.path.exists(path)
        matches = sorted(glob.glob(path)) if names_files else []
        expanded += matches or [path]
    return expanded
