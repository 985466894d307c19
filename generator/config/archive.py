"""A lesson that is saved as a zip: its YAML, and the files that it names."""

import io
import zipfile
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from generator import limits
from generator.config.editing import plain_value
from generator.config.files import read_text
from generator.config.store import Files, InMemory
from generator.limits import Limit
from generator.text.errors import Place, RodprintError, problem

CONFIG_ENDINGS = (".yaml", ".yml", ".yaml.txt", ".yml.txt")

_MAC_FOLDER = "__MACOSX/"


class Archive:
    """A zip as a folder of its own name. Any other file, such as one named by a flag, comes from `outside`."""

    def __init__(self, path: Path, outside: Files) -> None:
        files = unzipped(str(path), outside.read(path, limits.REQUEST_KB))
        self.config = path / config_among(files, Place(str(path))).lstrip("/")
        self._path = path
        self._inside = InMemory({f"{path}/{name}": data for name, data in files.items()})
        self._outside = outside
        self.code_pages: dict[Path, str] = {}

    def read(self, path: Path, limit: Limit, place: Place | None = None) -> bytes:
        return self._source(path).read(path, limit, place)

    def has(self, path: Path) -> bool:
        return self._source(path).has(path)

    def _source(self, path: Path) -> Files:
        return self._inside if path.is_relative_to(self._path) else self._outside


def unzipped(name: str, data: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [each for each in archive.infolist() if not each.is_dir() and _MAC_FOLDER not in each.filename]
            # zipfile stops reading an entry at the size that it declares.
            limits.REQUEST_KB.check_bytes(sum(each.file_size for each in entries), Place(name))
            return {each.filename: archive.read(each) for each in entries}
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError, OSError):
        raise problem("not-a-zip", Place(name)) from None


def config_among(files: Mapping[str, bytes], place: Place) -> str:
    """The one that has materials. A lone YAML file opens even if it is broken, so that it can be mended."""
    candidates = [name for name in files if name.lower().endswith(CONFIG_ENDINGS)]
    texts = candidates or [name for name in files if name.lower().endswith(".txt")]
    keys = {name: top_keys(files, name) for name in texts}
    configs = [name for name in texts if "materials" in (keys[name] or ())]
    configs = configs or [name for name in candidates if keys[name] is None]
    if len(configs) > 1:
        raise problem("several-lessons", place, known=", ".join(configs))
    if not configs:
        raise problem("not-a-lesson", place)
    return configs[0]


def top_keys(files: Mapping[str, bytes], name: str) -> list[str] | None:
    with suppress(RodprintError):
        return list(plain_value(read_text(InMemory(files), Path(name))))
    return None
