"""Reads a user's file as text, in whatever encoding it was saved."""

import codecs
import re
from pathlib import Path

from generator import limits
from generator.config.store import Files
from generator.text.errors import Place, problem

_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# How zip, old Office, RTF, PDF, PNG and JPEG files start
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF", b"\x89PNG", b"\xff\xd8\xff")
_UTF8_LETTER = re.compile(rb"\xc3[\x84\x85\x96\xa4\xa5\xb6]")  # Ä Å Ö ä å ö
_HIGH_BYTE = re.compile(rb"[\x00-\x06]")  # Latin, Greek, Cyrillic and Arabic
_LINE_END = re.compile("\r\r\n|\r\n?|[\x0b\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b\u00ad\x1a\x0c]")
_FENCE = re.compile(r"(?m)^```\w* *$")  # ```yaml, pasted from a chat or a web page
_UNREADABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffd-\uffff\ufdd0-\ufdef\ud800-\udfff]")


def read_text(files: Files, path: Path, place: Place | None = None) -> str:
    """`place` is where the file was named."""
    text, _ = decode_text(files.read(path, limits.TEXT_FILE_KB, place), str(path))
    return text


def decode_text(data: bytes, file: str, encoding: str | None = None) -> tuple[str, str]:
    """The text with `\\n` line ends, and the encoding if it is a guess that the user should hear of."""
    if data.startswith(_NOT_TEXT):
        raise problem("not-plain-text", Place(file, 1))
    encoding = next((name for mark, name in _MARKED if data.startswith(mark)), encoding)
    if not encoding and b"\0" in data:
        encoding = _unmarked_utf16(data)
        data = data if encoding else data.replace(b"\0", b"")  # a database pads its cells with them
    try:
        return plain_text(data.decode(encoding or "utf-8"), file), ""
    except UnicodeError as error:
        if encoding or _UTF8_LETTER.search(data):  # partly UTF-8
            line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
            raise problem("broken-encoding", Place(file, line)) from None
    from generator.config.encodings import USUAL, guess_encoding

    guess = guess_encoding(data)
    text = plain_text(data.decode(guess.encoding, "replace"), file)
    return text, "" if guess.encoding == USUAL and guess.is_clear else guess.encoding


def _unmarked_utf16(data: bytes) -> str | None:
    """In UTF-16, every other byte of the alphabets that we print is a small number."""
    halves = {"utf-16-le": data[1::2], "utf-16-be": data[::2]}
    counts = {name: len(_HIGH_BYTE.findall(half)) for name, half in halves.items()}
    best = max(counts, key=counts.__getitem__)
    other = min(counts.values())
    return best if 2 * (counts[best] - other) > len(halves[best]) else None


def plain_text(text: str, file: str) -> str:
    """With `\\n` line ends, and without what editors and web pages add unseen."""
    text = _FENCE.sub("", _INVISIBLE.sub("", _LINE_END.sub("\n", text)))
    if bad := _UNREADABLE.search(text):
        raise problem("broken-encoding", Place(file, text.count("\n", 0, bad.start()) + 1))
    return text
