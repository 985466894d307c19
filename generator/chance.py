"""Randomness that depends on who and what it is for, and is the same on every machine and Python version."""

import hashlib
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # nothing that a photocopy turns into something else


def _digest(identity: tuple[object, ...]) -> int:
    text = "\x1f".join(map(str, identity))
    return int.from_bytes(hashlib.sha256(text.encode("utf-8", "replace")).digest()[:16], "big")


def code(*identity: object) -> str:
    """A short id to print on a sheet."""
    number = _digest(identity)
    letters = ""
    for _ in range(6):
        number, digit = divmod(number, len(_CODE_LETTERS))
        letters += _CODE_LETTERS[digit]
    return f"{letters[:3]}-{letters[3:]}"


class Chance:
    """Built on `random()` alone: it is the only method whose sequence Python promises to keep."""

    def __init__(self, *identity: object) -> None:
        self.fraction = random.Random(_digest(identity)).random

    def below(self, count: int) -> int:
        return int(self.fraction() * count)

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())
