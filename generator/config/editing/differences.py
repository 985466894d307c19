"""Finds which entries of a new list are those of the old one, so that only the rest need change."""

from collections.abc import Callable, Hashable, Sequence
from difflib import SequenceMatcher

from generator.config.editing.writing import inline
from generator.config.plain import Value

_NAMING_KEYS = ("name", "kind", "type", "title", "shape")


def origins(old: Sequence[Value], new: Sequence[Value], are_people: bool) -> dict[int, int]:
    """For each place in `new` that continues an old entry, the place of that entry.

    An entry continues one that is equal to it, else one of the same name, else the next that is left over. People
    never continue each other, since a comment on one pupil must not pass to the next.
    """
    old_texts, new_texts = [inline(each) for each in old], [inline(each) for each in new]
    if len(old) == len(new):
        found = {place: place for place, text in enumerate(new_texts) if text == old_texts[place]}
    else:
        runs = SequenceMatcher(None, old_texts, new_texts, autojunk=False).get_matching_blocks()
        found = {start + step: origin + step for origin, start, length in runs for step in range(length)}
    likenesses: list[Callable[[Value], Hashable]] = [inline, _name]
    if not are_people:
        likenesses.append(lambda entry: "")
    for likeness in likenesses:
        free: dict[Hashable, list[int]] = {}
        for origin in sorted(set(range(len(old))) - set(found.values())):
            free.setdefault(likeness(old[origin]), []).append(origin)
        for place, entry in enumerate(new):
            if place not in found and (alike := free.get(likeness(entry))):
                found[place] = alike.pop(0)
    return found


def _name(entry: Value) -> str:
    """`Aino` is short for `{name: Aino}`, and `grid` for `{kind: grid}`."""
    if isinstance(entry, dict):
        entry = next((entry[key] for key in _NAMING_KEYS if key in entry), entry)
    return inline(entry)
