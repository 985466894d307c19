"""The boards of `pick`: each copy gets some of the material's figures, its own pupils' among them."""

from collections.abc import Sequence

from generator import limits
from generator.config.figures import Figure
from generator.games.packing.picking import Holder
from generator.materials.board.authors import first_names, pupils_meant, signed
from generator.materials.board.boards import Board, measure_of, pile_of
from generator.materials.board.fairness import goal_near, other_totals
from generator.materials.board.kept import Hand, KeptBoard
from generator.materials.board.options import BoardOptions, rules_of
from generator.materials.board.pile_deal import PileDeal, narrowed
from generator.materials.copies import Copy, told_apart
from generator.materials.lesson import Lesson
from generator.text.errors import closest, located, problem


def picked(lesson: Lesson, options: BoardOptions) -> list[Board]:
    pile = pile_of(options)
    hands = hands_of(lesson, options)
    if unused := len(pile) - len({place for hand in hands for place in hand.picks}):
        lesson.warn("figures-not-kept" if options.kept else "figures-left-out", options.at("pick"), n=unused)
    figures = signed(pile, lesson.config.pupils)
    return [Board(tuple(figures[place] for place in picks)).with_added(added) for picks, added in hands]


def hands_of(lesson: Lesson, options: BoardOptions) -> list[Hand]:
    """In the order of the copies."""
    copies = lesson.copies(options)
    limits.GENERATED_BOARDS.check(len(copies), options.at("pick"))
    # Who gets what must not depend on the order of the class list.
    in_order = sorted(copies, key=lambda copy: copy.plain_id)
    holders = _holders(lesson, options, pile_of(options), in_order)
    with located(options.at("pick")):
        deal = _deal_of(lesson, options)
        hands = lesson.deals.get(
            (deal, holders, options.kept), lambda: deal.hands(holders, options.kept, lesson.deals, lesson.progress)
        )
    by_number = {copy.number: hand for copy, hand in zip(in_order, hands, strict=True)}
    return [by_number[copy.number] for copy in copies]


def as_kept(lesson: Lesson, options: BoardOptions, hands: dict[int, Hand]) -> list[KeptBoard]:
    """The value of `kept` that gives these hands to the copies of these numbers."""
    deal = _deal_of(lesson, options)
    copies = lesson.copies(options)
    return [deal.kept(Holder(copies[number].identity, ()), hand) for number, hand in hands.items()]


def _deal_of(lesson: Lesson, options: BoardOptions) -> PileDeal:
    assert options.pick
    rules = rules_of(lesson.config)
    pile = pile_of(options)
    others = other_totals(lesson, rules) if options.balance else []
    return PileDeal(
        seed=lesson.material_identity(options),
        shapes=tuple(each.shape for each in pile),
        captioned=tuple(bool(each.title or each.by) for each in pile),
        size=min(options.pick, len(pile)),
        rules=rules,
        measure=measure_of(lesson, options),
        balance=options.balance,
        areas=options.areas,
        goal=narrowed(goal_near(others, rules)) if others else None,
    )


def _holders(
    lesson: Lesson, options: BoardOptions, pile: Sequence[Figure], copies: Sequence[Copy]
) -> tuple[Holder, ...]:
    assert options.pick
    called = told_apart(lesson.config.pupils)
    authors: dict[int, str] = {}
    for place, figure in enumerate(pile):
        if not (figure.by and any(copy.names for copy in copies)):
            continue
        meant = [called[each] for each in pupils_meant(figure.by, called)]
        if len(meant) > 1:
            raise problem("by-several", figure.place, name=figure.by, names=", ".join(meant))
        if meant:
            authors[place] = meant[0]
        else:
            known = {name.casefold(): name for name in (*first_names(called), *called) if name}
            lesson.warn("by-nobody", figure.place, name=figure.by, guess=known.get(closest(figure.by, known), ""))
    holders = []
    for copy in copies:
        own = tuple(place for place, name in authors.items() if name in copy.called)
        if len(own) > options.pick:
            raise problem("pick-too-few", options.at("pick"), name=copy.names, n=len(own))
        holders.append(Holder(copy.identity, own))
    return tuple(holders)
