"""Which pupil a figure's `by` means, and the name that is printed with the figure."""

from collections import Counter
from collections.abc import Sequence

from generator.config.figures import Figure
from generator.config.pupils import Pupil
from generator.games.names import folded_name
from generator.materials.copies import told_apart


def pupils_meant(by: str, called: Sequence[str]) -> list[int]:
    """Places in the class list. A whole name goes first; a first name will do, also with a surname's initial."""
    wanted = folded_name(by)
    names = list(map(folded_name, called))
    if wanted in names:
        return [names.index(wanted)]
    # With the dot of `Aino E.` the last word may go on. Without it, `Ann` must not find `Anna`.
    start = wanted.removesuffix(".") if wanted.endswith(".") else f"{wanted} "
    return [place for place, name in enumerate(names) if name.startswith(start)]


def signed(figures: Sequence[Figure], pupils: Sequence[Pupil]) -> tuple[Figure, ...]:
    """The figures with `by` as it is printed: a first name, and more only where two pupils share it."""
    if not any(each.by for each in figures):
        return tuple(figures)
    called = told_apart(pupils)
    whole = {}
    for by in (each.by for each in figures if each.by):
        meant = pupils_meant(by, called)
        whole[by] = called[meant[0]] if len(meant) == 1 else by
    everyone = {*filter(None, called), *whole.values()}
    uses = Counter(form for name in everyone for form in set(_shortenings(name)))
    printed = {by: next((form for form in _shortenings(name) if uses[form] == 1), name) for by, name in whole.items()}
    return tuple(each._replace(by=printed.get(each.by, "")) for each in figures)


def _shortenings(name: str) -> list[str]:
    first, *rest = name.split()
    return [first, f"{first} {rest[-1][0]}."] if rest and rest[-1][0].isalpha() else [first]
