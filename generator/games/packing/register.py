"""Which board is meant by a number, a pupil's name or a printed id. `generator/checker/rules/boards.js` follows it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.games.typed import whole_number
from generator.text.wording import Wording

BOARD_MISMATCH = "board-mismatch"
_ID_JOINTS = re.compile(r"[\s\-\u2010-\u2015]")  # ABC-123, abc 123


class RegisteredBoard(NamedTuple):
    """One printed copy of a board."""

    number: int
    name: str
    ids: Sequence[str]
    """The id that is printed on it, and then any that it has had."""


class Taken(NamedTuple):
    """The board that a player is scored on."""

    number: int
    doubt: str = ""
    """`differs` from the player's own, is one of several of `namesakes`, was `guessed`, or is `not-theirs`."""
    own: int | None = None
    """The board that the player's name leads to."""


def folded_name(name: str) -> str:
    """Lower case, not `casefold`, since the script has to do the same."""
    return " ".join(unicodedata.normalize("NFC", name).lower().split())


def _folded_id(text: str) -> str:
    return _ID_JOINTS.sub("", text.lower())


def _index(pairs: Iterable[tuple[str, int]]) -> dict[str, list[int]]:
    """Each key → its different numbers."""
    numbers: dict[str, dict[int, None]] = {}
    for key, number in pairs:
        numbers.setdefault(key, {})[number] = None
    return {key: list(found) for key, found in numbers.items()}


class Register:
    """A config's boards, numbered from 1, and who was given which."""

    def __init__(self, count: int, handouts: Sequence[RegisteredBoard] = (), unnumbered: Iterable[int] = ()) -> None:
        """`unnumbered` are pupils' own boards, whose number is not on the paper."""
        self.count = count
        self.handouts = handouts
        first_copies = {each.number: each for each in reversed(handouts)}
        self.unnumbered = {number: first_copies[number] for number in unnumbered}
        named = [(folded_name(each.name), each.number) for each in handouts if each.name.strip()]
        first_names = _index((name.split()[0], number) for name, number in named)
        self.by_name = first_names | _index(named)
        self.by_id = _index((_folded_id(text), each.number) for each in handouts for text in each.ids)

    def meant(self, text: str) -> list[int]:
        if number := whole_number(text, 1, self.count):
            return [number]
        return self.by_id.get(_folded_id(text)) or self.by_name.get(folded_name(text), [])

    def take(self, name: str, typed: str) -> Taken | None:
        """What was typed for the board goes before the player's name. None if no board is known by it."""
        own = self.by_name.get(folded_name(name), [])
        meant = self.meant(typed) if typed else own
        if not self.count or (typed and not meant):
            return None
        number = meant[0] if meant else 1
        doubt = ""
        if len(meant) > 1:
            doubt = "namesakes"
        elif own and number not in own:
            doubt = "differs"
        elif not meant and number in self.unnumbered and self.count > 1:
            doubt = "guessed"
        elif name and not own and self._owner_by_number(typed):
            doubt = "not-theirs"
        return Taken(number, doubt, own[0] if own else None)

    def _owner_by_number(self, typed: str) -> str:
        """A pupil's own board prints no number, so one that is typed may be from before the class changed."""
        own = self.unnumbered.get(whole_number(typed, 1, self.count) or 0)
        return own.name if own else ""

    def label(self, number: int, words: Wording) -> str:
        own = self.unnumbered.get(number)
        return board_label(words, number, own.ids[0], own.name) if own else board_label(words, number)

    def explain(self, taken: Taken, name: str, words: Wording) -> str:
        """Why the board that was taken is in doubt."""
        board = self.label(taken.number, words)
        own = self.label(taken.own, words) if taken.own else ""
        return words(f"board-taken.{taken.doubt}", board=board, name=name, own=own)


def board_label(words: Wording, number: int, id: str = "", name: str = "") -> str:
    """As the paper has it. Only a board without a printed number is given its id."""
    if not id:
        return words("board-taken.number", number=number)
    return words("board-taken.own" if name else "board-taken.id", id=id, name=name)
