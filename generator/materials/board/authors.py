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


def first_names(names: Sequence[str]) -> list[str]:
    """Each as short as it can be, and still mean one of them only."""
    uses = Counter(form for name in set(names) for form in _shortenings(name))
    return [next((form for form in _shortenings(name) if uses[form] == 1), name) for name in names]


def _shortenings(name: str) -> list[str]:
    first, _, rest = name.partition(" ")
    return [first, f"{first} {rest[0]}."] if rest[:1].isalpha() else [first]


def signed(figures: Sequence[Figure], pupils: Sequence[Pupil]) -> tuple[Figure, ...]:
    """The figures with `by` as it is printed: a first name, and more only where two pupils share it."""
    if not any(each.by for each in figures):
        return tuple(figures)
    called = told_apart(pupils)
    whole = []
    for each in figures:
        meant = pupils_meant(each.by, called) if each.by else []
        whole.append(called[meant[0]] if len(meant) == 1 else each.by)
    printed = first_names([*whole, *called])
    return tuple(each._replace(by=name) for each, name in zip(figures, printed, strict=False))
