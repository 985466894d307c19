"""Tells which of the old one-byte encodings a text is in, by whether its words could be names."""

import re
from functools import cache
from typing import NamedTuple

from generator.resources import shipped

USUAL = "cp1252"
# What Windows in each part of Europe, old Macs and DOS save. Of two that fit alike, the first wins.
_ENCODINGS = (USUAL, "cp1250", "cp1254", "cp1257", "cp1251", "mac_roman", "cp850", "cp1253", "cp1256")
_WORD = re.compile(rb"[A-Za-z\x80-\xff]+")
_PUNCTUATION = "\u00a0“”‘’–—…•×«»·"  # as Word puts it round words
_JOINT = re.compile("[\u00a0’–…]")  # as in O’Example
_VOWELS = "aeiouyàáâãäåæèéêëìíîïòóôõöøùúûüýāăąēėęěīįıőūůűų"
_MOST_WORDS = 300
_LONGEST_WORD = 40

# A word's points
_USUAL_SPELLING = 3
_POSSIBLE = 1
_ODD_SPELLING = -2
_NO_ALPHABET = -3
_NO_WORD = -5
_CLEAR_LEAD = 2


class Guess(NamedTuple):
    encoding: str
    is_clear: bool
    """No other encoding gives other letters that are nearly as likely."""


class _Alphabet(NamedTuple):
    letters: frozenset[str]
    usual: re.Pattern[str]
    odd: re.Pattern[str]

    def points(self, word: str) -> int:
        if not self.letters.issuperset(word):
            return _NO_ALPHABET
        if self.odd.search(word):
            return _ODD_SPELLING
        return _USUAL_SPELLING if self.usual.search(word) else _POSSIBLE


def guess_encoding(data: bytes) -> Guess:
    found = (word[:_LONGEST_WORD] for word in _WORD.findall(data) if not word.isascii())
    words = list(dict.fromkeys(found))[:_MOST_WORDS]
    readings: dict[tuple[str, ...], str] = {}
    for encoding in _ENCODINGS:
        readings.setdefault(tuple(word.decode(encoding, "replace") for word in words), encoding)
    points = {encoding: sum(map(_points, reading)) for reading, encoding in readings.items()}
    best = max(points, key=points.__getitem__)
    rivals = [each for each in points if each != best and points[best] - points[each] < _CLEAR_LEAD]
    return Guess(best, not rivals)


def _points(text: str) -> int:
    words = [word for word in _JOINT.split(text.strip(_PUNCTUATION)) if not word.isascii()]
    return min(map(_word_points, words), default=_USUAL_SPELLING)


def _word_points(word: str) -> int:
    # McLeod and LeBlanc have a capital inside, but not one with an accent.
    has_odd_capital = any(letter.isupper() and not letter.isascii() for letter in word[1:])
    starts_small = word[0].islower() and not word.islower()
    if not word.isalpha() or starts_small or (has_odd_capital and not word.isupper()):
        return _NO_WORD
    lower = word.replace("İ", "i").lower()
    return max(alphabet.points(lower) for alphabet in _alphabets())


@cache
def _alphabets() -> list[_Alphabet]:
    alphabets = []
    for each in shipped("alphabets.yaml"):
        basic = "" if each.get("own-script") else "abcdefghijklmnopqrstuvwxyz"
        letters = frozenset(each["letters"] + basic)
        alphabets.append(_Alphabet(letters, _pattern(each.get("usual")), _pattern(each.get("odd"))))
    return alphabets


def _pattern(written: str | None) -> re.Pattern[str]:
    if not written:
        return re.compile("(?!)")  # matches nothing
    in_brackets = written.replace("V]", f"{_VOWELS}]")
    return re.compile(in_brackets.replace("V", f"[{_VOWELS}]").replace("C", f"[^{_VOWELS}]"))
