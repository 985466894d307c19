"""Reads a user's file, within a size limit and in whatever encoding it was saved."""

import codecs
import re
import unicodedata
from pathlib import Path

from generator import limits
from generator.config.store import Files
from generator.errors import Place, problem
from generator.limits import Limit

_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF", b"\x89PNG", b"\xff\xd8\xff")
# What Windows, old Mac and DOS versions of Excel and Notepad save, the usual one first.
_LEGACY = ("cp1252", "mac_roman", "cp850", "cp1251")
_USUAL_LETTERS = "äöåéüáèšžÄÖÅÉÜŠŽ"


def read_text(
    files: Files,
    path: Path,
    place: Place | None = None,
    encoding: str | None = None,
    limit: Limit = limits.TEXT_FILE_KB,
) -> tuple[str, str]:
    """The text with `\\n` line ends, and the encoding if that was a guess that the user should hear of."""
    data = files.read(path, limit, place)
    if data.startswith(_NOT_TEXT):
        raise problem("not-plain-text", Place(str(path), 1))
    guessed = ""
    encoding = next((name for mark, name in _MARKED if data.startswith(mark)), encoding)
    if not encoding and b"\0" in data:
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        if encoding or re.search(rb"\xc3[\x84\x85\x96\xa4\xa5\xb6]", data):  # partly UTF-8
            raise problem("broken-encoding", Place(str(path), line)) from None
        sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:20_000]
        encoding = max(_LEGACY, key=lambda name: _plausibility(sample.decode(name, "replace")))
        text, guessed = data.decode(encoding, "replace"), encoding * (encoding != _LEGACY[0])
    text = re.sub("\r\n?|[\x0b\x85\u2028\u2029]", "\n", text.replace("\r\r\n", "\n"))
    text = re.sub("[\ufeff\u200b\u00ad\x1a\x0c]", "", text)
    text = re.sub(r"(?m)^```\w* *$", "", text)  # pasted from a chat or a web page
    if bad := re.search("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffd-\uffff\ufdd0-\ufdef]", text):
        raise problem("broken-encoding", Place(str(path), text.count("\n", 0, bad.start()) + 1))
    return text, guessed


def _plausibility(text: str) -> int:
    """How much the letters beyond ASCII look like parts of words."""
    score = 0
    for word in re.findall(r"[A-Za-z]{0,40}[^\x00-\x7f][^\x00-\x40\x5b-\x60\x7b-\x7f]*", text):
        letters = word.strip("\u00a0“”‘’–—…•×")
        odd = [letter for letter in letters if not letter.isascii()]
        cyrillic = [letter for letter in odd if unicodedata.name(letter, "").startswith("CYRILLIC")]
        if not odd:
            score += 2
        elif not re.sub("[\u00a0’–…]", "", letters).isalpha() or not (
            letters.isupper() or letters[1:] == letters[1:].lower()
        ):
            score -= 3
        elif cyrillic:
            score += 2 if len(cyrillic) == len(letters) > 2 else -3
        else:
            score += -3 if len(odd) == len(letters) > 2 else 1 + all(letter in _USUAL_LETTERS for letter in odd)
    return score
