"""Keeps every pupil's board when the class changes around them.

Sets are dealt in turn, so a newcomer would shift everyone after them, and the boards that are already printed would
no longer be the lesson's. Those who would get another set have their old one written down as their `board`.
Picked boards are dealt all together, so those of the pupils who stay are written down as the material's `kept`.
"""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from math import lcm

from generator.config import editing
from generator.config.pupils import Pupil
from generator.config.settings import MaterialOptions
from generator.materials.board.dealing import turn_of
from generator.materials.copies import Copy
from generator.materials.lesson import Lesson
from generator.studio.calls import Call
from generator.studio.lesson import load
from generator.text.errors import RodprintError


def with_boards_kept(call: Call, text: str) -> str:
    """`text` is the call's lesson after an edit to its pupils."""
    try:
        before = load(call)
        after = load(call._replace(data=call.data | {"text": text}))
        return _with_picks_kept(_with_sets_kept(text, before, after), before, after)
    except RodprintError:
        return text


def _with_picks_kept(text: str, before: Lesson, after: Lesson) -> str:
    for place, (old, new) in enumerate(zip(before.config.materials, after.config.materials, strict=False)):
        if not (new.kind == "board" and new.options.pick and new.options.per == "pupil"):
            continue
        if _who(before, old.options) == _who(after, new.options):
            continue
        from generator.materials.board.picked import as_kept, hands_of

        stayers = list(_stayers(before.config.pupils, after.config.pupils))
        hands = hands_of(before, old.options) if stayers else []
        kept = as_kept(after, new.options, {new_place: hands[old_place] for old_place, new_place in stayers})
        text = editing.set_value(text, ["materials", place, "kept"], list(map(str, kept)) or None)
    return text


def _who(lesson: Lesson, options: MaterialOptions) -> set[str]:
    return {copy.plain_id for copy in lesson.copies(options)}


def _with_sets_kept(text: str, before: Lesson, after: Lesson) -> str:
    pins = list(_pins(before, after))
    if not pins:
        return text
    written = editing.plain_value(text)["pupils"]
    if not isinstance(written, list) or len(written) != len(after.config.pupils):
        # Names on one line, or in a file, have no place for a key.
        pupils = [pupil.as_written() for pupil in after.config.pupils]
        for place, board in pins:
            pupils[place]["board"] = board
        return editing.set_value(text, ["pupils"], pupils)
    for place, board in pins:
        entry = written[place]
        if isinstance(entry, dict) and "name" in entry:
            text = editing.set_value(text, ["pupils", place, "board"], board)
        else:
            pupil = after.config.pupils[place]._replace(board=board)
            text = editing.set_value(text, ["pupils", place], pupil.as_written())
    return text


def _own_copies(lesson: Lesson) -> tuple[Sequence[Copy], set[int]]:
    """Each pupil's copy of a board, and how many sets each material deals to the pupils."""
    own = [each for each in lesson.materials("board") if each.per == "pupil"]
    materials = [each for each in own if len(each.set) > 1 and not each.pick]
    return lesson.copies(materials[0]) if materials else (), {len(each.set) for each in materials}


def _pins(before: Lesson, after: Lesson) -> Iterator[tuple[int, int]]:
    """The place in the new list of each pupil who would lose their board, and the `board` that keeps it."""
    old_copies, _ = _own_copies(before)
    new_copies, counts = _own_copies(after)
    if not new_copies or not any(copy.names for copy in old_copies):
        return
    period = lcm(*counts)
    same_names = [pupil.name for pupil in before.config.pupils] == [pupil.name for pupil in after.config.pupils]
    for old_place, new_place in _stayers(before.config.pupils, after.config.pupils):
        old = before.config.pupils[old_place]
        new = after.config.pupils[new_place]
        # The teacher has chosen this pupil's board, or has moved them to a table where the sets go round anew.
        if new.board or (same_names and (old.board or old.table != new.table)):
            continue
        turn = turn_of(old_copies[old_place], period)
        if turn != turn_of(new_copies[new_place], period):
            yield new_place, turn + 1


def _stayers(before: Sequence[Pupil], after: Sequence[Pupil]) -> Iterator[tuple[int, int]]:
    """The old and the new place of each named pupil who is in both lists."""
    old = {place: pupil for place, pupil in enumerate(before) if pupil.name}
    new = dict(enumerate(after))
    # Namesakes are first told apart by their neighbours, then by their order.
    runs = SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks()
    for old_start, new_start, length in runs:
        for step in range(length):
            del new[new_start + step]
            if old.pop(old_start + step, None):
                yield old_start + step, new_start + step
    for new_place, pupil in new.items():
        old_place = next((place for place, each in old.items() if each.name == pupil.name), None)
        if old_place is not None:
            del old[old_place]
            yield old_place, new_place
