"""Puts a build's files into the output folder, all or none, and touches nothing that it did not write.

A hidden list beside the files records what was written, with checksums. Only a file that is on the list and
unchanged is ever removed or overwritten.
"""

import errno
import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.errors import Place, Problem, RodprintError, problem


class Written(NamedTuple):
    files: list[Path]
    warnings: list[Problem]
    """One for each file that was in the way and was not ours, or had been changed, with its new name."""


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _checksum_of(path: Path) -> str | None:
    return _checksum(path.read_bytes()) if path.is_file() and not path.is_symlink() else None


def _recorded(path: Path) -> dict[str, str]:
    try:
        files = dict(json.loads(path.read_bytes())["files"])
    except (OSError, ValueError, LookupError, TypeError):
        return {}
    return {name: checksum for name, checksum in files.items() if name == Path(name).name and "\0" not in name}


def write_files(
    folder: Path, stem: str, files: Iterable[tuple[str, bytes]], outdated: Callable[[str], bool] = lambda name: True
) -> Written:
    """`outdated` says whether a file of an earlier build, which this one does not write, should go."""
    made = [each for each in (folder, *folder.parents) if not os.path.lexists(each)]
    record = f".{stem}.rodprint.json"
    staging = folder / f".{stem}.rodprint-{os.getpid()}.tmp"
    target = folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for leftover in folder.iterdir():  # from a build that was killed
            if leftover.name.startswith(f".{stem}.rodprint-") and leftover.name.endswith(".tmp"):
                shutil.rmtree(leftover, ignore_errors=True)
        (staging / "old").mkdir(parents=True)
        new = {}
        for name, data in files:
            target = folder / name
            (staging / name).write_bytes(data)
            new[name] = _checksum(data)
        earlier = _recorded(folder / record)
        lasting = {name: checksum for name, checksum in earlier.items() if name not in new and not outdated(name)}
        (staging / record).write_text(
            json.dumps({"version": 1, "files": lasting | new}, indent=0, sort_keys=True), "ascii"
        )
        swap = _Swap(folder, staging)
        try:
            for name, checksum in new.items():
                swap.put(name, (checksum, earlier.get(name)))
            for name in sorted(earlier.keys() - new.keys() - lasting.keys()):
                swap.remove(name, earlier[name])
            swap.put(record, None)
        except BaseException:
            target = swap.current
            swap.undo()
            raise
        made.clear()
        return Written([folder / name for name in new], swap.warnings)
    except OSError as error:
        raise _write_error(error, target, folder) from None
    finally:
        shutil.rmtree(staging, ignore_errors=True)
        for each in made:
            with suppress(OSError):
                each.rmdir()


def write_one(path: Path, data: bytes) -> None:
    """A file that the user named: it is replaced whole, or left as it was."""
    part = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        part.write_bytes(data)
        os.replace(part, path)
    except OSError as error:
        raise _write_error(error, path, path.parent) from None
    finally:
        with suppress(OSError):
            part.unlink()


class _Swap:
    """Each file is replaced in one step, so even a killed build leaves no half of one."""

    def __init__(self, folder: Path, staging: Path) -> None:
        self.folder, self.staging, self.current = folder, staging, folder
        self.warnings: list[Problem] = []
        self.done: list[tuple[Path, Path | None]] = []
        """Each changed name, and where its earlier file is."""

    def put(self, name: str, ours: tuple[str, str | None] | None) -> None:
        """`ours` are the checksums that the file may have without being the user's work."""
        self.current = target = self.folder / name
        saved: Path | None = None
        if target.is_dir() and not target.is_symlink():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        if os.path.lexists(target):
            saved = self.staging / "old" / name
            if ours and (_checksum_of(target) or "") not in ours:
                names = (target.with_stem(f"{target.stem}-kept" + f"-{n}" * (n > 1)) for n in range(1, 10**6))
                saved = next(name for name in names if not os.path.lexists(name))
                self.warnings.append(Problem("file-kept", Place(str(target)), {"file": saved.name}))
            try:
                os.link(target, saved, follow_symlinks=False)
            except (OSError, NotImplementedError):  # a memory stick has no hard links
                shutil.copy2(target, saved, follow_symlinks=False)
        self.done.append((target, saved))
        os.replace(self.staging / name, target)

    def remove(self, name: str, checksum: str) -> None:
        self.current = target = self.folder / name
        if _checksum_of(target) == checksum:
            self.done.append((target, self.staging / "old" / name))
            os.replace(target, self.staging / "old" / name)

    def undo(self) -> None:
        for target, saved in reversed(self.done):
            with suppress(OSError):  # a locked file was never replaced
                if saved is None:
                    target.unlink()
                elif _checksum_of(target) and _checksum_of(target) == _checksum_of(saved):
                    saved.unlink()
                else:
                    os.replace(saved, target)


def _write_error(error: OSError, target: Path, folder: Path) -> RodprintError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return problem("disk-full", Place(str(folder)))
    if (
        target != folder
        and os.path.lexists(target)
        and (isinstance(error, PermissionError) or error.errno in (errno.EBUSY, errno.ETXTBSY))
    ):
        return problem("file-locked", Place(str(target)))
    return problem("cannot-write", Place(str(target)), reason=error.strerror or error)
