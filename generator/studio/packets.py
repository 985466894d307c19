"""What travels between the page and Python, by HTTP or to a worker alike. `engine/packets.js` is the other end.

A packet is the length of its header in four bytes, the header as JSON, and its files one after another.
A request is one packet. Its answer is any number of `progress` packets, then one with `data` or `failure`.
"""

import json
import time
import traceback
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from generator.studio.app import Studio

_LENGTH_BYTES = 4
_REPORT_EVERY = 0.05  # seconds


class Cancelled(BaseException):
    """Nobody waits for the answer any more. Like Ctrl+C, it passes code that catches errors."""


def pack(header: Mapping[str, Any], files: Mapping[str, bytes] | None = None) -> bytes:
    files = files or {}
    sizes = [[name, len(content)] for name, content in files.items()]
    text = json.dumps({**header, "files": sizes}).encode()
    return b"".join([len(text).to_bytes(_LENGTH_BYTES), text, *files.values()])


def unpack(packet: bytes) -> tuple[dict[str, Any], dict[str, bytes]]:
    """Raises `ValueError` for anything but a whole packet."""
    start = _LENGTH_BYTES + int.from_bytes(packet[:_LENGTH_BYTES])
    files = {}
    try:
        header = json.loads(packet[_LENGTH_BYTES:start])
        for name, size in header.pop("files"):
            if not isinstance(name, str) or size < 0:
                raise ValueError("a file needs a name and a size")
            files[name] = packet[start : start + size]
            start += size
    except (TypeError, KeyError, AttributeError, RecursionError) as error:
        raise ValueError("not a packet") from error
    if start != len(packet):
        raise ValueError("the files do not fill the packet")
    return header, files


def read_request(packet: bytes) -> tuple[str, dict[str, Any], dict[str, bytes]]:
    header, files = unpack(packet)
    name = header.get("name")
    data = header.get("data")
    if not isinstance(name, str) or not isinstance(data, dict):
        raise ValueError("a request needs a name and data")
    return name, data, files


def answer(
    studio: "Studio", name: str, data: dict[str, Any], files: dict[str, bytes], report: Callable[[bytes], None]
) -> bytes:
    """Returns the last packet. `report` gets the progress packets, and may raise `Cancelled`."""
    reported = time.monotonic()

    def progress(stage: str, done: int, total: int) -> None:
        nonlocal reported
        if time.monotonic() - reported >= _REPORT_EVERY:
            report(pack({"progress": [stage, done, total]}))
            reported = time.monotonic()

    try:
        reply = studio.handle(name, data, files, progress)
        return pack({"data": reply.data}, reply.files)
    except Exception as error:  # a fault of ours: bad input is in the reply's data
        traceback.print_exc()
        return pack({"failure": f"{type(error).__name__}: {error}"})
