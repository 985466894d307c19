"""Deals a pile of figures onto boards that fit their page and are fair. It knows no lesson and no names."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from generator.chance import code
from generator.games.packing.balancing import Goal
from generator.games.packing.best_scores import check_size
from generator.games.packing.odds import FAIR, expected_total
from generator.games.packing.picking import Holder, Picker, Picks
from generator.games.packing.rules import Rules
from generator.geometry.polyomino import Shape
from generator.materials.board.boards import Shapes
from generator.materials.board.fairness import THE_BEST, figures_to_add, raising_the_standard
from generator.materials.board.kept import Hand, KeptBoard
from generator.materials.board.measure import WIDEST_LABEL, PageGauge, Size
from generator.materials.deals import Deals
from generator.materials.lesson import Progress
from generator.text.errors import RodprintError

_SMALLER_AREAS = ((2, 20), (2, 12))  # for figures to add, when the best ones do not fit the page


def narrowed(goal: Goal) -> Goal:
    """Boards that meet it are also within a point of each other."""
    return Goal(max(goal.low, goal.middle - FAIR / 2), min(goal.high, goal.middle + FAIR / 2))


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

    def hands(
        self, holders: Sequence[Holder], kept: Sequence[KeptBoard], deals: Deals, progress: Progress
    ) -> list[Hand]:
        """One for each holder. Those who have no kept board get one that is as good as the kept ones."""
        check_size(max(self.size, self.rules.rounds), self.rules.rounds)
        hands = self._kept_hands(holders, kept)
        if not hands:
            return self._dealt(holders, (), deals, progress)
        if newcomers := [holder for holder in holders if holder not in hands]:
            totals = [self._total(hand) for hand in hands.values()]
            middle = (min(totals) + max(totals)) / 2
            beside = replace(self, goal=Goal(middle - FAIR / 2, middle + FAIR / 2))
            used = tuple(place for hand in hands.values() for place in hand.picks)
            try:
                dealt = beside._dealt(newcomers, used, deals, progress)
            except RodprintError:  # a newcomer's own figures are too good, which the warning of unequal boards tells
                dealt = replace(beside, balance=False)._dealt(newcomers, used, deals, progress)
            hands |= zip(newcomers, dealt, strict=True)
        return [hands[holder] for holder in holders]

    def kept(self, holder: Holder, hand: Hand) -> KeptBoard:
        """Stored lessons have these marks, so what goes into one must not change."""
        return KeptBoard(code(holder.identity, self._terms(hand)), hand)

    def _terms(self, hand: Hand) -> tuple[object, ...]:
        """The total stands for the rules, and the overflow for the page."""
        pile = " ".join(shape.text for shape in self.shapes)
        overflows = bool(self.measure.overflow(self._sizes(*hand)))
        return pile, self.size, self.balance, round(self._total(hand), 2), overflows

    def _kept_hands(self, holders: Sequence[Holder], kept: Sequence[KeptBoard]) -> dict[Holder, Hand]:
        hands = {}
        for mark, hand in kept:
            if len(hand.picks) == self.size and max(hand.picks) < len(self.shapes):
                terms = self._terms(hand)
                for holder in holders:
                    if code(holder.identity, terms) == mark and set(holder.own) <= set(hand.picks):
                        hands[holder] = hand
        return hands

    def _total(self, hand: Hand) -> float:
        shapes = [*self._shapes(sorted(hand.picks)), *hand.added]
        return expected_total(shapes, self.rules.for_figures(len(shapes)))

    def _dealt(self, holders: Sequence[Holder], used: Picks, deals: Deals, progress: Progress) -> list[Hand]:
        filling: Shapes = ()
        if self.size < self.rules.rounds:
            filling = self._additions(deals, self.shapes[: self.size], THE_BEST, self.areas)

        @cache
        def total(picks: Picks) -> float:
            return self._total(Hand(picks, filling))

        @cache
        def overflow(picks: Picks) -> float:
            return self.measure.overflow(self._sizes(picks, filling))

        picker = Picker(self.seed, len(self.shapes), self.size, total, overflow)
        boards = picker.boards(holders, self.goal, lambda done: progress("boards", done, len(holders)), used)
        if not self.balance:
            return [Hand(picks, filling) for picks in boards]

        def brought_to(goal: Goal) -> list[Hand]:
            hands = []
            for done, picks in enumerate(boards):
                progress("boards", done, len(boards))
                added = filling if goal.met_by(total(picks)) else self._made_fair(deals, picks, filling, goal)
                hands.append(Hand(picks, added))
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
