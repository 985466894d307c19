"""Puts a build's files into the output folder, all or none, and touches nothing that it did not write.

A hidden list beside the files records what was written, with checksums. Only a file that is on the list and
unchanged is ever removed or overwritten. The new list is ready in the staging folder before any file is swapped, so
the next build also knows the files of one that was killed halfway.
"""

import errno
import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from generator.text.errors import Place, Problem, RodprintError, problem

_LOCK = ".rodprint.lock"
_LONGEST_NAME = 255  # bytes, on most drives


class Written(NamedTuple):
    files: list[Path]
    warnings: list[Problem]
    """One for each file that was in the way and was not ours, or had been changed, with its new name."""


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _checksum_of(path: Path) -> str | None:
    return _checksum(path.read_bytes()) if path.is_file() and not path.is_symlink() else None


def _recorded(path: Path) -> dict[str, str]:
    """Whatever can be trusted of a list, which may be missing or damaged in any way."""
    try:
        files = dict(json.loads(path.read_bytes())["files"])
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return {}
    return {name: checksum for name, checksum in files.items() if _is_plain_name(name) and isinstance(checksum, str)}


def _is_plain_name(name: object) -> bool:
    if not isinstance(name, str) or name in ("", "..") or name != Path(name).name:
        return False
    try:
        return "\0" not in name and len(os.fsencode(name)) <= _LONGEST_NAME
    except UnicodeError:
        return False


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    """Waits for any other build. Where a drive has no locks, the build goes on without one."""
    from filelock import FileLock

    with ExitStack() as held:
        with suppress(OSError):
            held.enter_context(FileLock(folder / _LOCK))
        yield


def write_files(
    folder: Path, stem: str, files: Iterable[tuple[str, bytes]], outdated: Callable[[str], bool] = lambda name: True
) -> Written:
    """`outdated` says whether a file of an earlier build, which this one does not write, should go."""
    made = [each for each in (folder, *folder.parents) if not os.path.lexists(each)]
    swap = _Swap(folder, stem)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with _alone_in(folder):
            names = swap.run(files, outdated)
        made.clear()
        return Written([folder / name for name in names], swap.warnings)
    except (OSError, UnicodeEncodeError) as error:
        raise _write_error(error, swap.current, folder) from None
    finally:
        for each in made:
            with suppress(OSError):
                (each / _LOCK).unlink(missing_ok=True)
                each.rmdir()


class _Swap:
    """Each file is replaced in one step, so even a killed build leaves no half of one."""

    def __init__(self, folder: Path, stem: str) -> None:
        self.folder = folder
        self.record = f".{stem}.rodprint.json"
        self.prefix = f".{stem}.rodprint-"
        self.staging = folder / f"{self.prefix}{os.urandom(4).hex()}.tmp"
        self.current = folder
        """What is being written, for the error."""
        self.warnings: list[Problem] = []
        self.done: list[tuple[Path, Path | None]] = []
        """Each changed name, and where its earlier file is."""

    def run(self, files: Iterable[tuple[str, bytes]], outdated: Callable[[str], bool]) -> list[str]:
        try:
            (self.staging / "old").mkdir(parents=True)
            new = self._stage(files)
            killed = self._killed_builds()
            self._swap_in(new, self._ours(killed), outdated)
        finally:
            shutil.rmtree(self.staging, ignore_errors=True)
        for leftover in killed:
            shutil.rmtree(leftover, ignore_errors=True)
        return list(new)

    def _stage(self, files: Iterable[tuple[str, bytes]]) -> dict[str, str]:
        checksums = {}
        for name, data in files:
            self.current = self.folder / name
            (self.staging / name).write_bytes(data)
            checksums[name] = _checksum(data)
        return checksums

    def _killed_builds(self) -> list[Path]:
        """Their staging folders. No other build is running, since this one has the lock."""
        others = (each for each in self.folder.iterdir() if each != self.staging)
        return [each for each in others if each.name.startswith(self.prefix) and each.suffix == ".tmp"]

    def _ours(self, killed: Iterable[Path]) -> dict[str, set[str]]:
        """The checksums that each file may have without being the user's work."""
        ours: dict[str, set[str]] = {}
        for folder in (self.folder, *killed):
            for name, checksum in _recorded(folder / self.record).items():
                ours.setdefault(name, set()).add(checksum)
        return ours

    def _swap_in(self, new: dict[str, str], ours: dict[str, set[str]], outdated: Callable[[str], bool]) -> None:
        untouched = {}
        for name in sorted(ours.keys() - new.keys()):
            checksum = _checksum_of(self.folder / name)
            if checksum in ours[name]:
                untouched[name] = checksum
        lasting = {name: checksum for name, checksum in untouched.items() if not outdated(name)}
        record = json.dumps({"version": 1, "files": lasting | new}, indent=0, sort_keys=True)
        (self.staging / self.record).write_text(record, "ascii")
        try:
            for name, checksum in new.items():
                self._put(name, {checksum, *ours.get(name, ())})
            for name in sorted(untouched.keys() - lasting.keys()):
                self._remove(name)
            self._put(self.record, None)
        except BaseException:
            self._undo()
            raise

    def _put(self, name: str, ours: set[str] | None) -> None:
        target = self.current = self.folder / name
        if target.is_dir() and not target.is_symlink():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        saved = None
        if os.path.lexists(target):
            saved = self.staging / "old" / name
            if ours is not None and _checksum_of(target) not in ours:
                saved = _name_to_keep(target)
                self.warnings.append(Problem("file-kept", Place(str(target)), {"file": saved.name}))
            if os.path.lexists(saved):  # a killed build has kept it already
                saved = self.staging / "old" / name
            try:
                os.link(target, saved, follow_symlinks=False)
            except (OSError, NotImplementedError):  # a memory stick has no hard links
                shutil.copy2(target, saved, follow_symlinks=False)
        self.done.append((target, saved))
        os.replace(self.staging / name, target)

    def _remove(self, name: str) -> None:
        target = self.current = self.folder / name
        saved = self.staging / "old" / name
        self.done.append((target, saved))
        os.replace(target, saved)

    def _undo(self) -> None:
        for target, saved in reversed(self.done):
            with suppress(OSError):  # a locked file was never replaced
                if saved is None:
                    target.unlink()
                elif _checksum_of(target) and _checksum_of(target) == _checksum_of(saved):
                    saved.unlink()
                else:
                    os.replace(saved, target)


def _name_to_keep(path: Path) -> Path:
    """The first name that is free, or that has the very same file."""
    checksum = _checksum_of(path)
    endings = ("-kept" if number == 1 else f"-kept-{number}" for number in count(1))
    names = (path.with_stem(path.stem + ending) for ending in endings)
    return next(name for name in names if not os.path.lexists(name) or (checksum and _checksum_of(name) == checksum))


def _write_error(error: OSError | UnicodeEncodeError, target: Path, folder: Path) -> RodprintError:
    if isinstance(error, UnicodeEncodeError):
        return problem("cannot-write", Place(str(target)), reason=error.reason)
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return problem("disk-full", Place(str(folder)))
    if (
        target != folder
        and os.path.lexists(target)
        and (isinstance(error, PermissionError) or error.errno in (errno.EBUSY, errno.ETXTBSY))
    ):
        return problem("file-locked", Place(str(target)))
    return problem("cannot-write", Place(str(target)), reason=error.strerror or error)
