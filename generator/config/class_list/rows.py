"""Tells the pupils of a class list from its other rows.

A row is left out only for one of the reasons here, each of which a teacher could state in a sentence.
Any other row is a pupil. If it is unlike the others, it is in doubt, and the teacher is told.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from generator.config.class_list.headings import is_word_over_figures
from generator.config.class_list.names import ADDRESS, Name, is_label, is_whole, name_in, name_words
from generator.config.class_list.tables import TableRow
from generator.config.list_words import is_word, mentions
from generator.config.pupils import Pupil
from generator.text.errors import Place

_MOST = 0.6
_FEW = 1 / 3
_FEWEST_PUPIL_ROLES = 0.2
"""Of the rows: a pupil may have several guardians."""
_LONGEST_NAME = 5
"""In words."""
_LONGEST_NUMBER = 4
"""In digits."""
_SIGN = re.compile(r"[!-&(-,/:-@\[-_{-~¡-³…]|\.\.|[^\W\d]\d")  # any but a name's hyphen, apostrophe and dot
_RUNNING_NUMBER = re.compile(r"(\d{1,4})(?:[.)]|$| )")  # the start of "1. Aino", or all of "1"
_IDENTITY = re.compile(rf"{ADDRESS.pattern}|\d{{6,}}\S*")
_NO_NAME = Name("")


@dataclass(slots=True)
class Entry:
    """A row, and what became of it."""

    row: TableRow
    place: Place
    name: Name = _NO_NAME
    typed: str = ""
    """The name with its notes, if it has any."""
    reason: str = ""
    """Why it is no pupil: the phrase `left-out.REASON`."""
    doubt: str = ""
    """The code of the warning that it gets."""
    has_first_name: bool = True
    pupil: Pupil | None = None


def judge(entries: list[Entry], data_columns: Sequence[int] = (), heading: TableRow | None = None) -> None:
    """Gives reasons and doubts. `data_columns` hold neither the name nor anything that may be left empty."""
    _leave_out_labels(entries)
    _keep_numbers(_kept(entries))
    _leave_out_adults(_kept(entries), data_columns, heading)
    _leave_out_repeats(_kept(entries), heading)
    if not heading:
        _leave_out_unknown_heading(_kept(entries), data_columns)
    kept = _kept(entries)
    traits = [set(_traits(kept, index, data_columns)) for index in range(len(kept))]
    _leave_out_group_names(kept, traits)
    _doubt_the_unlike(kept, traits, data_columns)
    _doubt_repeats(_kept(entries))


def _kept(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if not entry.reason]


def _leave_out_labels(entries: list[Entry]) -> None:
    """It has no name in it. But a list may be of "Pupil 1", "Pupil 2" and so on."""
    labels = [each for each in entries if is_label(each.name) or _is_named_by_a_word(each)]
    counts = Counter(map(_kind, entries if labels else ()))
    for entry in labels:
        if len(labels) == len(entries) or counts[_kind(entry)] > max(2, _MOST * len(entries)):
            entry.name = entry.name.with_code()
        else:
            entry.reason = "label"


def _kind(entry: Entry) -> str:
    """The same for `Pupil 1` and `Pupil B`, and for `101` and `102`."""
    return next(iter(name_words(entry.name.printed)), "")


def _is_named_by_a_word(entry: Entry) -> bool:
    """`Date` or `Points`, in a row that lacks the first name."""
    return not entry.has_first_name and is_word(entry.name.printed, "maybe-labels")


def _keep_numbers(entries: list[Entry]) -> None:
    """`Aino 1` and `Aino 2` are told apart by theirs."""
    namesakes = Counter(entry.name.printed for entry in entries)
    for entry in entries:
        number = entry.name.coded.removeprefix(entry.name.printed).strip(" .#")
        count = namesakes[entry.name.printed]
        if count == 1 or not number.isdecimal() or len(number) > _LONGEST_NUMBER:
            continue
        # A larger number is a class or a code, unless the whole list has this one name.
        if int(number) <= count or count == len(entries) > 2:
            entry.name = entry.name.with_code()


def are_roles(cells: list[str]) -> bool:
    """Whether a column says who is a pupil. One such word may be a surname, or a note."""
    pupils = sum(count for cell, count in Counter(cells).items() if is_word(cell, "pupil", "members"))
    return pupils > max(1, _FEWEST_PUPIL_ROLES * len(cells))


def _leave_out_adults(entries: list[Entry], columns: Sequence[int], heading: TableRow | None) -> None:
    """Its role, or its note, says that it is a teacher or a guardian. "(assistant)" may be what a pupil has."""
    headed = [column for column in columns if heading and is_word(heading.cell(column), "role")]
    of_roles = headed or [column for column in columns if are_roles([each.row.cell(column) for each in entries])]
    for entry in entries:
        roles = [entry.row.cell(column) for column in of_roles]
        note = entry.name.note
        is_teacher = note and is_word(note, "staff") and mentions(note, "adult")
        if is_teacher or any(is_word(role, "staff") or mentions(role, "adult") for role in roles):
            entry.reason = "adult"


def _leave_out_repeats(entries: list[Entry], heading: TableRow | None) -> None:
    """The same name with the same address or code, or with only another guardian, is the same pupil."""
    if len({entry.name.printed for entry in entries}) == len(entries):
        return
    owners = defaultdict(set)
    codes = [_IDENTITY.findall(" ".join(entry.row.cells).casefold()) for entry in entries]
    for entry, own in zip(entries, codes, strict=True):
        for code in own:
            owners[code].add(entry.name.printed)
    seen: set[tuple[str, str]] = set()
    for entry, own in zip(entries, codes, strict=True):
        # An address that others have too, such as the teacher's, tells nothing.
        keys = {(entry.name.printed, code) for code in own if len(owners[code]) == 1}
        if seen & keys:
            entry.reason = "same-pupil"
        seen |= keys
    if not heading:
        return
    for before, entry in pairwise(entries):
        if before.name.printed == entry.name.printed and is_whole(entry.name.printed):
            titles = (title for at, title in enumerate(heading.cells) if entry.row.cell(at) != before.row.cell(at))
            if mentions(next(titles, ""), "adult"):
                entry.reason = "same-pupil"


def _doubt_the_unlike(entries: list[Entry], traits: list[set[str]], columns: Sequence[int]) -> None:
    usual = _usual(traits, _MOST) | {"alone"}  # a level may be left empty
    # Many pupils may go by one word or lack a value, but a grade book may have as many rows of totals.
    if not any(entry.row.cell(column)[:1].isdigit() for entry in entries[-1:] for column in columns):
        usual |= _usual(traits, _FEW) & {"one word", "bare"}
    if any(entry.has_first_name for entry in entries):
        usual.discard("no first name")
    for entry, own in zip(entries, traits, strict=True):
        if own - usual:
            entry.doubt = "row-doubtful"


def _doubt_repeats(entries: list[Entry]) -> None:
    """A class has namesakes, but not one for every pupil."""
    firsts = {entry.name.printed: entry for entry in reversed(entries)}
    if 1 < len(firsts) <= len(entries) / 2:
        for entry in entries:
            if firsts[entry.name.printed] is not entry:
                entry.doubt = "row-repeated"


def _leave_out_unknown_heading(entries: list[Entry], columns: Sequence[int]) -> None:
    """The first row has a heading's word over a column of figures, and no whole name."""
    if len(entries) < 3:
        return
    top, *others = (entry.row for entry in entries)
    is_headings = all(cell[0].isupper() and not (cell.istitle() and is_whole(cell)) for cell in top.filled)
    if is_headings and any(is_word_over_figures(top, others, column) for column in columns):
        entries[0].reason = "unknown-heading"


def _leave_out_group_names(entries: list[Entry], traits: list[set[str]]) -> None:
    """It stands over a group: as a banner across the table, above the numbering, or as every group's one word."""
    usual = _usual(traits, _MOST)
    odd = [own - usual for own in traits]
    tops = [index for index, own in enumerate(odd) if "one word" in own]
    sizes = [end - start for start, end in pairwise([*tops, len(odd)])]
    is_series = len(tops) > 1 and tops[0] == 0 and min(sizes) > 1
    is_series = is_series and all(_is_set_apart(entries[top], odd[top]) for top in tops[1:])
    for index, (entry, following) in enumerate(pairwise(entries)):
        is_above_one = "no number" in odd[index] and _running_number(following.row) == 1
        is_banner = "alone" in odd[index] and entry.row.wide
        if is_above_one or is_banner or (is_series and index in tops):
            entry.reason = "group"


def _is_set_apart(entry: Entry, traits: set[str]) -> bool:
    """By more than being one word, as a pupil's name may be."""
    return len(traits) > 1 or entry.row.after_gap or bool(entry.name.coded)


def _usual(traits: list[set[str]], share: float) -> set[str]:
    """What more than this share of the rows have. Of two rows, neither is the odd one."""
    counts = Counter(trait for own in traits for trait in own)
    return {trait for trait, count in counts.items() if count > share * len(traits) or len(traits) < 3}


def _traits(entries: list[Entry], index: int, data_columns: Sequence[int]) -> Iterator[str]:
    """The ways in which a row could be unlike the others."""
    entry = entries[index]
    row = entry.row
    name = entry.name.printed
    yield from _name_traits(name)
    if not is_whole(name):
        yield "one word"
    if not entry.has_first_name:
        yield "no first name"
    if not _running_number(row):
        yield "no number"
    if not any(map(row.cell, data_columns)):
        yield "bare"
    if len(row.cells) - row.cells.count("") == 1:
        yield "alone"
    is_last = index == len(entries) - 1
    # A title is typed in one cell, while `Luokka;Aino` has a surname.
    if (index == 0 or is_last or row.after_gap) and any(name in cell for cell in row.cells):
        first, *others = name.split()
        if is_word(first, "maybe-labels") or any(is_word(word, "labels") for word in others):
            yield "label"
    if is_last and row.after_gap and not any(each.row.after_gap for each in entries[1:-1]):
        yield "apart"


def is_plain(name: str) -> bool:
    """Whether any list would print it as it stands, with no warning about the name itself."""
    read = name_in(name)
    return bool(name.strip()) and read.printed == name and not is_label(read) and not any(_name_traits(name))


def _name_traits(name: str) -> Iterator[str]:
    """Those that show in the name alone."""
    words = name.split()
    if len(words) > _LONGEST_NAME:
        yield "long"
    if is_word(words[0], "labels"):
        yield "label"
    if _SIGN.search(name):
        yield "signs"
    if name.istitle():
        return
    if any(word.islower() and not is_word(word, "particles") for word in words):
        yield "small letters"
    if any(word.isupper() and len(word.strip(".")) > 2 for word in words):
        yield "capitals"


def _running_number(row: TableRow) -> int:
    match = _RUNNING_NUMBER.match(next(filter(None, row.cells), ""))
    return int(match[1]) if match else 0
