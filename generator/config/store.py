"""Where the files that a config names come from: a folder on a disk, or a dict."""

import os.path
import posixpath
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Protocol

from generator.limits import Limit
from generator.resources import is_shipped
from generator.text.errors import Place, RodprintError, closest, problem


class Files(Protocol):
    code_pages: dict[Path, str]
    """The texts that have been read in an unusual encoding, which is a guess that the user should hear of."""

    def read(self, path: Path, limit: Limit, place: Place | None = None) -> bytes:
        """`limit` is in kilobytes, and `place` is where the file was named."""

    def has(self, path: Path) -> bool: ...


class OnDisk:
    """A relative path starts from the current folder."""

    def __init__(self) -> None:
        self.code_pages: dict[Path, str] = {}

    def read(self, path: Path, limit: Limit, place: Place | None = None) -> bytes:
        try:
            if path.is_dir():
                raise problem("is-a-folder", place, file=path)
            if not path.is_file():
                raise _missing(path, (each.name for each in path.parent.glob("*")), place)
            limit.check_bytes(path.stat().st_size, place or Place(str(path)))
            return path.read_bytes()
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or error
            raise problem("cannot-read", place, file=path, reason=reason) from None

    def has(self, path: Path) -> bool:
        return os.path.isfile(path)  # which, unlike Path's, takes any text


class InMemory:
    """Only these files, and those that ship with rodprint."""

    def __init__(self, files: Mapping[str, bytes] | None = None) -> None:
        self.code_pages: dict[Path, str] = {}
        self._files = {_normal(name): data for name, data in (files or {}).items()}

    def read(self, path: Path, limit: Limit, place: Place | None = None) -> bytes:
        data = self._files.get(_normal(path.as_posix()))
        if data is None and is_shipped(path):
            return path.read_bytes()
        if data is None:
            raise _missing(path, self._files, place)
        limit.check_bytes(len(data), place or Place(str(path)))
        return bytes(data)

    def has(self, path: Path) -> bool:
        return _normal(path.as_posix()) in self._files


def _normal(name: str) -> str:
    """One spelling for `./pics\\ä.png` and `pics/ä.png`. A Mac gives a name's accents apart from their letters."""
    return posixpath.normpath(unicodedata.normalize("NFC", name).replace("\\", "/"))


def _missing(path: Path, beside: Iterable[str], place: Place | None) -> RodprintError:
    names = {name.casefold(): name for name in beside}
    guess = names.get(closest(path.name, names), "")
    return problem("no-such-file", place, file=path, guess="" if guess == str(path) else guess)
