"""Which board is meant by a number, a pupil's name or a printed id. `generator/checker/rules/boards.js` follows it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from generator.games.names import fingerprint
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
    called: str = ""
    """The name as it is printed, with a namesake's number."""


class Taken(NamedTuple):
    """The board that a player is scored on."""

    number: int
    doubt: str = ""
    """`differs` from the player's own, is one of several of `namesakes`, was `guessed`, or is `not-theirs`."""
    own: int | None = None
    """The board that the player's name leads to."""


def folded_id(text: str) -> str:
    return _ID_JOINTS.sub("", text.lower())


def _index(pairs: Iterable[tuple[str, int]]) -> dict[str, list[int]]:
    """Each key → its different numbers."""
    numbers: dict[str, dict[int, None]] = {}
    for key, number in pairs:
        numbers.setdefault(key, {})[number] = None
    return {key: list(found) for key, found in numbers.items()}


class Register(NamedTuple):
    """A config's boards, numbered from 1, and who was given which.

    A checker PDF carries its register home from every table, so a name is in it only as its fingerprint.
    """

    boards: int
    by_name: Mapping[str, Sequence[int]] = {}
    by_id: Mapping[str, Sequence[int]] = {}
    spare_ids: Mapping[str, int] = {}
    """The ids that a pupil's copy has with the sets that they did not get. An earlier print may have them."""
    unnumbered: Mapping[str, str] = {}
    """Pupils' own boards, whose number is not on the paper → the id that is."""
    by_seat: bool = False
    """The boards were dealt in turn to pupils with no names, so the second player most likely has the second."""
    handouts: Sequence[RegisteredBoard] = ()
    """With the names in full, where they are known. No checker is given these."""

    @classmethod
    def of(cls, boards: int, handouts: Sequence[RegisteredBoard], unnumbered: Iterable[int]) -> "Register":
        first_ids = {each.number: each.ids[0] for each in reversed(handouts)}
        named = [(name, each.number) for each in handouts for name in (each.name, each.called) if name.strip()]
        first_names = _index((fingerprint(name.split()[0]), number) for name, number in named)
        return cls(
            boards,
            by_name=first_names | _index((fingerprint(name), number) for name, number in named),
            by_id=_index((folded_id(text), each.number) for each in handouts for text in each.ids),
            unnumbered={str(number): first_ids[number] for number in unnumbered},
            handouts=handouts,
        )

    def for_checker(self) -> dict[str, object]:
        return {key: value for key, value in self._asdict().items() if key != "handouts"}

    def meant(self, text: str) -> Sequence[int]:
        if number := whole_number(text, 1, self.boards):
            return [number]
        return self.by_id.get(folded_id(text)) or self.by_name.get(fingerprint(text), [])

    def take(self, name: str, typed: str, seat: int = 1) -> Taken | None:
        """What was typed for the board goes before the player's name. None if no board is known by it."""
        own = self.by_name.get(fingerprint(name), [])
        meant = self.meant(typed) if typed else own
        if not meant and folded_id(typed) in self.spare_ids:
            return Taken(self.spare_ids[folded_id(typed)])
        if not self.boards or (typed and not meant):
            return None
        likeliest = (seat - 1) % self.boards + 1 if self.by_seat else 1
        number = meant[0] if meant else likeliest
        numberless = str(number) in self.unnumbered
        doubt = ""
        if len(meant) > 1:
            doubt = "namesakes"
        elif own and number not in own:
            doubt = "differs"
        elif not meant and numberless and self.boards > 1:
            doubt = "guessed"
        # A pupil's own board prints no number, so one that is typed may be from before the class changed.
        elif name and not own and numberless and whole_number(typed, 1, self.boards):
            doubt = "not-theirs"
        return Taken(number, doubt, own[0] if own else None)

    def label(self, number: int, player: str, words: Wording) -> str:
        """A pupil's own board is named after them if the register knows its owner, or if it is this player's."""
        owner = next((each.name for each in self.handouts if each.number == number), "")
        if not owner and number in self.by_name.get(fingerprint(player), []):
            owner = player
        return board_label(words, number, self.unnumbered.get(str(number), ""), owner)

    def explain(self, taken: Taken, name: str, words: Wording) -> str:
        """Why the board that was taken is in doubt."""
        board = self.label(taken.number, name, words)
        own = self.label(taken.own, name, words) if taken.own else ""
        return words(f"board-taken.{taken.doubt}", board=board, name=name, own=own)


def board_label(words: Wording, number: int, id: str = "", name: str = "") -> str:
    """As the paper has it. Only a board without a printed number is given its id."""
    if not id:
        return words("board-taken.number", number=number)
    return words("board-taken.own" if name else "board-taken.id", id=id, name=name)
