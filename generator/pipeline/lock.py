"""Lets one build at a time write into a folder. The system lets go of the lock when a build is killed.

The filelock package would do this too, but importing it takes a tenth of a small job's time.
"""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_POLL = 0.1  # seconds


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """Waits for any other build. Where a drive has no locks, the build goes on without one."""
    handle = None
    try:
        with suppress(OSError):
            handle = _open(folder)
            _wait_for(handle)
        yield
    finally:
        if handle is not None:
            os.close(handle)


if sys.platform == "win32":
    import msvcrt

    def _open(folder: Path) -> int:
        """Windows cannot lock a folder. This file goes when the last build closes it."""
        return os.open(folder / ".rodprint.lock", os.O_CREAT | os.O_RDWR | os.O_TEMPORARY)

    def _wait_for(handle: int) -> None:
        while True:
            try:
                msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
                return
            except OSError as error:
                if error.errno != errno.EACCES:
                    raise
            time.sleep(_POLL)

else:
    import fcntl

    def _open(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY)

    def _wait_for(handle: int) -> None:
        fcntl.flock(handle, fcntl.LOCK_EX)
