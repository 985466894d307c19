"""Reads a user's file as text, in whatever encoding it was saved."""

import re
from pathlib import Path

from generator import limits
from generator.config.store import Files
from generator.resources import is_shipped
from generator.text.errors import Place, problem

UNSAVED_CONFIG = "lesson.yaml"
"""What a config that is only a text is called in the place of a problem."""
_USUAL_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_ENCODINGS = (*_USUAL_ENCODINGS, "cp1250", "cp1251", "cp1253", "cp1254", "cp1256", "cp1257", "mac-roman", "cp850")
_ASCII_LINE = re.compile(rb"(?<![^\r\n])[\t -~]+(?:[\r\n]+|\Z)")
_LINE_END = re.compile("\r\r\n|\r\n?|[\x0b\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b\u00ad\x1a\x0c]")
_FENCE = re.compile(r"(?m)^```\w* *$")  # ```yaml, pasted from a chat or a web page
# Control codes, letters that were lost, and the Ã¤ of a VÃ¤inÃ¶ that some program has garbled
_UNREADABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffd-\uffff\ufdd0-\ufdef\ud800-\udfff]|Ã[¤¥¶©¼]")
_RICH_TEXT = "{\\rtf"


def read_text(files: Files, path: Path, place: Place | None = None) -> str:
    """`place` is where the file was named."""
    data = files.read(path, limits.TEXT_FILE_KB, place)
    text, encoding = decode_text(data, str(path), "utf-8" if is_shipped(path) else None)
    if is_unusual(data, encoding):
        files.code_pages[path] = encoding
    return text


def is_unusual(data: bytes, encoding: str) -> bool:
    """Whether a guess is worth a warning. Several code pages agree with Windows-1252 on ä and ö."""
    return encoding not in _USUAL_ENCODINGS and data.decode(encoding, "replace") != data.decode("cp1252", "replace")


def decode_text(data: bytes, file: str, encoding: str | None = None) -> tuple[str, str]:
    """The text with `\\n` line ends, and its encoding: the one given, or else the likeliest."""
    if not encoding:
        import chardet

        # A config's English keys and comments would outweigh the few names that tell its encoding.
        telling = _ASCII_LINE.sub(b"", data)
        found = chardet.detect(telling, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, compat_names=False)
        encoding = found["encoding"]
    if not encoding:
        raise problem("not-plain-text", Place(file, 1))
    return plain_text(data.decode(encoding, "replace"), file), encoding


def plain_text(text: str, file: str) -> str:
    """With `\\n` line ends, and without what editors and web pages add unseen."""
    if text.startswith(_RICH_TEXT):
        raise problem("not-plain-text", Place(file, 1))
    text = _FENCE.sub("", _INVISIBLE.sub("", _LINE_END.sub("\n", text)))
    if bad := _UNREADABLE.search(text):
        raise problem("broken-encoding", Place(file, text.count("\n", 0, bad.start()) + 1))
    return text
