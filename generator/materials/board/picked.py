"""The boards of `pick`: each copy gets some of the material's figures, its own pupils' among them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from generator import limits
from generator.config.figures import Figure
from generator.games.packing.balancing import Goal
from generator.games.packing.best_scores import check_size
from generator.games.packing.odds import FAIR, expected_total
from generator.games.packing.picking import Holder, Picker, Picks
from generator.games.packing.rules import Rules
from generator.geometry.polyomino import Shape
from generator.materials.board.authors import first_names, pupils_meant, signed
from generator.materials.board.boards import Board, Shapes, measure_of, pile_of
from generator.materials.board.fairness import THE_BEST, figures_to_add, goal_near, other_totals, raising_the_standard
from generator.materials.board.measure import WIDEST_LABEL, PageGauge, Size
from generator.materials.board.options import BoardOptions, rules_of
from generator.materials.copies import Copy, told_apart
from generator.materials.deals import Deals
from generator.materials.lesson import Lesson, Progress
from generator.text.errors import RodprintError, closest, located, problem

_SMALLER_AREAS = ((2, 20), (2, 12))  # for figures to add, when the best ones do not fit the page


def picked(lesson: Lesson, options: BoardOptions) -> list[Board]:
    assert options.pick
    config = lesson.config
    rules = rules_of(config)
    pile = pile_of(options)
    copies = lesson.copies(options)
    limits.GENERATED_BOARDS.check(len(copies), options.at("pick"))
    # Who gets what must not depend on the order of the class list.
    in_order = sorted(copies, key=lambda copy: copy.plain_id)
    holders = _holders(lesson, options, pile, in_order)
    with located(options.at("pick")):
        others = other_totals(lesson, rules) if options.balance else []
        deal = PileDeal(
            seed=lesson.material_identity(options),
            shapes=tuple(each.shape for each in pile),
            captioned=tuple(bool(each.title or each.by) for each in pile),
            size=min(options.pick, len(pile)),
            rules=rules,
            measure=measure_of(lesson, options),
            balance=options.balance,
            areas=options.areas,
            goal=_narrowed(goal_near(others, rules)) if others else None,
        )
        hands = lesson.deals.get((deal, holders), lambda: deal.hands(holders, lesson.deals, lesson.progress))
    if unused := len(pile) - len({place for picks, _ in hands for place in picks}):
        lesson.warn("figures-left-out", options.at("pick"), n=unused)
    figures = signed(pile, config.pupils)
    boards = {
        copy.number: Board(tuple(figures[place] for place in picks)).with_added(added)
        for copy, (picks, added) in zip(in_order, hands, strict=True)
    }
    return [boards[copy.number] for copy in copies]


def _narrowed(goal: Goal) -> Goal:
    """Boards that meet it are also within a point of each other."""
    return Goal(max(goal.low, goal.middle - FAIR / 2), min(goal.high, goal.middle + FAIR / 2))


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


@dataclass(frozen=True)
class PileDeal:
    """Every value that the boards depend on, but for who gets them."""

    seed: tuple[object, ...]
    shapes: Shapes
    captioned: tuple[bool, ...]
    size: int
    rules: Rules
    measure: PageGauge
    balance: bool
    areas: tuple[int, int] | None
    goal: Goal | None
    """Where the lesson has other boards to be near."""

    def hands(self, holders: Sequence[Holder], deals: Deals, progress: Progress) -> list[tuple[Picks, Shapes]]:
        """For each holder, the figures from the pile and those that were added."""
        check_size(max(self.size, self.rules.rounds), self.rules.rounds)
        filling: Shapes = ()
        if self.size < self.rules.rounds:
            filling = self._additions(deals, self.shapes[: self.size], THE_BEST, self.areas)

        @cache
        def total(picks: Picks) -> float:
            return expected_total([*self._shapes(sorted(picks)), *filling], self.rules)

        @cache
        def overflow(picks: Picks) -> float:
            return self.measure.overflow(self._sizes(picks, filling))

        picker = Picker(self.seed, len(self.shapes), self.size, total, overflow)
        boards = picker.boards(holders, self.goal, lambda done: progress("boards", done, len(holders)))
        if not self.balance:
            return [(picks, filling) for picks in boards]

        def brought_to(goal: Goal) -> list[tuple[Picks, Shapes]]:
            hands = []
            for done, picks in enumerate(boards):
                progress("boards", done, len(boards))
                added = filling if goal.met_by(total(picks)) else self._made_fair(deals, picks, filling, goal)
                hands.append((picks, added))
            return hands

        if self.goal:
            return brought_to(self.goal)
        # Adding can only raise a total, so the best board sets the standard.
        return raising_the_standard(
            lambda best: brought_to(Goal(max(best) - FAIR, max(best))), [max(map(total, boards))]
        )

    def _shapes(self, picks: Sequence[int]) -> Shapes:
        return tuple(self.shapes[place] for place in picks)

    def _sizes(self, picks: Picks, added: Sequence[Shape]) -> list[Size]:
        """A caption counts as the widest there can be, so that no language or spelling changes a board."""
        own = [self.measure.size(self.shapes[place], WIDEST_LABEL if self.captioned[place] else 0) for place in picks]
        return [*own, *map(self.measure.size, added)]

    def _additions(self, deals: Deals, shapes: Shapes, goal: Goal, areas: tuple[int, int] | None) -> Shapes:
        return figures_to_add(deals, self.seed[0], shapes, self.rules, self.measure, goal, areas)

    def _made_fair(self, deals: Deals, picks: Picks, filling: Shapes, goal: Goal) -> Shapes:
        """The figures to add: smaller ones, if only those keep the board on one page."""
        shapes = (*self._shapes(picks), *filling)
        usual = (*filling, *self._additions(deals, shapes, goal, self.areas))
        if self.areas or not self.measure.overflow(self._sizes(picks, usual)):
            return usual
        for areas in _SMALLER_AREAS:
            try:
                smaller = (*filling, *self._additions(deals, shapes, goal, areas))
            except RodprintError:
                break
            if not self.measure.overflow(self._sizes(picks, smaller)):
                return smaller
        return usual
