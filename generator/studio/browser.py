"""Python's side of the single file: what `engine/worker.js` starts and calls."""

import gc
import importlib
import sys
import zlib
from collections import OrderedDict
from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path
from types import ModuleType
from typing import Any

from generator import limits
from generator.render import decoding
from generator.studio import packets
from generator.studio.app import Studio

_GZIP = zlib.MAX_WBITS + 16
_KEPT_PICTURES = 48  # two of the largest spinners


class Parts:
    """An import hook that unpacks a package when it is first imported, and leaves the import to the usual finders."""

    def __init__(self, folder: Path, names: Sequence[str], read: Callable[[str], bytes]) -> None:
        self._folder = folder
        self._packed = set(names)
        self._read = read

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name not in self._packed:
            return
        _, files = packets.unpack(zlib.decompress(self._read(name), _GZIP))
        for relative, content in files.items():
            file = self._folder / relative
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        self._packed.remove(name)
        importlib.invalidate_caches()
        if name == "reportlab":
            sys.modules["PIL"] = _PassingPillow("PIL")


class _PassingPillow(ModuleType):
    """reportlab starts with `from PIL import Image`, and never uses it here. pypdf would, so this then leaves."""

    @property
    def Image(self) -> ModuleType:
        sys.modules.pop("PIL", None)
        return ModuleType("PIL.Image")


class _PictureNeededError(BaseException):
    """Ends a request, which the worker makes again once the page has drawn this picture."""

    def __init__(self, key: str, content: bytes, media_type: str) -> None:
        wanted = {"sides": decoding.SIDES, "quality": decoding.JPEG_QUALITY, "mostPixels": limits.PICTURE_PIXELS.most}
        picture = {"key": key, "type": media_type, **wanted}
        self.packet = packets.pack({"picture": picture}, {"file": content})


class Canvas:
    """Pictures that the page has drawn for us. Python cannot wait for one in the middle of its work."""

    def __init__(self) -> None:
        self._drawn: OrderedDict[str, tuple[dict[str, Any], dict[str, bytes]]] = OrderedDict()

    def drawn(self, content: bytes, media_type: str) -> tuple[dict[str, Any], dict[str, bytes]]:
        key = sha256(content).hexdigest()
        if key not in self._drawn:
            raise _PictureNeededError(key, content, media_type)
        self._drawn.move_to_end(key)
        return self._drawn[key]

    def keep(self, packet: bytes) -> None:
        header, files = packets.unpack(packet)
        self._drawn[header["key"]] = (header, files)

    def trim(self) -> None:
        """Only between requests: one that lost a picture of its own would never end."""
        while len(self._drawn) > _KEPT_PICTURES:
            self._drawn.popitem(last=False)


class Engine:
    """`worker` is the JavaScript object `host` in `engine/worker.js`."""

    def __init__(self, worker: Any) -> None:
        self._worker = worker
        self._studio = Studio()
        self._canvas = Canvas()
        decoding.use_canvas(self._canvas.drawn)
        parts = Parts(Path(worker.folder), list(worker.packed), lambda name: worker.part(name).to_bytes())
        sys.meta_path.insert(0, parts)
        gc.set_threshold(100_000)  # pages are many small objects with no cycles

    def keep_picture(self, packet: Any) -> None:
        self._canvas.keep(packet.to_bytes())

    def answer(self, packet: Any) -> bytes | None:
        """None if the request was cancelled."""
        request = packets.read_request(packet.to_bytes())
        try:
            reply = packets.answer(self._studio, *request, self._report)
        except _PictureNeededError as needed:
            return needed.packet
        except packets.Cancelled:
            reply = None
        self._canvas.trim()
        return reply

    def _report(self, packet: bytes) -> None:
        self._worker.report(packet)
        # Where the browser can pause WebAssembly, the worker gets to read its messages. Elsewhere the page restarts it.
        ffi = importlib.import_module("pyodide.ffi")
        if ffi.can_run_sync() and ffi.run_sync(self._worker.isCancelled()):
            raise packets.Cancelled
