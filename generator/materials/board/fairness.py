"""`balance: true`: what a board is measured against, and the figures that it gets."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from math import fsum, isqrt
from typing import TypeVar, cast

from generator.config.figures import read_set
from generator.config.reader import Reader
from generator.config.yaml_text.tree import Scalar
from generator.games.packing.advice import Largest, playable_total, useful_areas
from generator.games.packing.balancing import Balancer, Goal
from generator.games.packing.fair_boards import TOLERANCE
from generator.games.packing.odds import FAIR
from generator.games.packing.rules import Rules
from generator.materials.board.boards import Board, Shapes, given_boards
from generator.materials.board.generating import dealer_for
from generator.materials.board.measure import PageGauge
from generator.materials.board.options import BoardOptions, rules_of
from generator.materials.deals import Deals
from generator.materials.lesson import Lesson
from generator.resources import templates
from generator.text.errors import Place, RodprintError, located, problem

_NARROWEST_GOAL = 0.5
_LARGE_THROW = 0.95  # an added figure need not be larger than this share of the volumes
_LEAST_SIDE = 7
_RAISES = 8
THE_BEST = Goal(-1e4, 1e6)  # any total meets it, and the highest is nearest its middle

T = TypeVar("T")
Wanting = tuple[BoardOptions, Shapes]


@cache
def shipped_boards() -> dict[str, Shapes]:
    sets = {name: read_set(Scalar(name, Place(name)), Reader()) for name in templates("figures")}
    return {name: tuple(each.shape for each in figures.values()) for name, figures in sets.items()}


def shipped_totals(rules: Rules) -> list[float]:
    """The expected totals of the shipped sets that have figures enough for the rounds."""
    boards = [shapes for shapes in shipped_boards().values() if len(shapes) >= rules.rounds]
    return [playable_total(shapes, rules) for shapes in boards]


def shipped_standard(rules: Rules) -> list[float]:
    """What a board must be near to be as good as the shipped sets. Under house rules those may differ widely."""
    totals = shipped_totals(rules)
    if totals and max(totals) - min(totals) > 2 * FAIR - _NARROWEST_GOAL:
        return [fsum(totals) / len(totals)]
    return totals


def figures_to_add(
    deals: Deals,
    seed: object,
    shapes: Shapes,
    rules: Rules,
    measure: PageGauge,
    goal: Goal,
    areas: tuple[int, int] | None = None,
    step: Callable[[], None] = lambda: None,
) -> Shapes:
    largest = _largest(rules, measure, areas)
    useful = useful_areas(rules, largest)
    chosen = range(areas[0], min(areas[1], largest[0] * largest[1]) + 1) if areas else useful
    return deals.get(
        ("balance", seed, shapes, rules, chosen, largest, goal),
        lambda: Balancer(seed, shapes, rules, chosen, largest).additions(goal, step),
    )


def _largest(rules: Rules, measure: PageGauge, areas: tuple[int, int] | None) -> Largest:
    area = areas[1] if areas else rules.dice.volume_at(_LARGE_THROW)
    side = max(_LEAST_SIDE, isqrt(area) + 1)
    rows, columns = measure.largest
    return min(side, rows), min(side, columns)


def balanced(lesson: Lesson, options: BoardOptions, board: Board) -> Board:
    return board.with_added(lesson.once(balanced, lambda: _additions(lesson))[options, board.shapes])


def _additions(lesson: Lesson) -> dict[Wanting, Shapes]:
    """For all the config's boards at once, since they must also be near each other."""
    rules = rules_of(lesson.config)
    own: dict[Wanting, float] = {}
    for options in lesson.materials("board"):
        with located(options.at("balance")):
            for board in given_boards(options) if options.balance and not options.pick else ():
                own[options, board.shapes] = playable_total(board.shapes, rules)
    others = other_totals(lesson, rules)
    standard = others or _own_standard(rules, own)
    # A lone board of the teacher's own is meant to be played against the shipped sets.
    if others or (len(own) == 1 and not any(each.shipped for options, _ in own for each in options.set)):
        return _brought_near(lesson, own, standard)
    standard = standard or [min(_filled_total(lesson, *wanting) for wanting in own)]
    return raising_the_standard(partial(_brought_near, lesson, own), standard)


def raising_the_standard(bring_near: Callable[[Sequence[float]], T], standard: Sequence[float]) -> T:
    """For boards that need only match each other. One figure more may carry a board past the rest, who then follow."""
    for _ in range(_RAISES):
        try:
            return bring_near(standard)
        except RodprintError as error:
            refusal = error.problems[0]
            if refusal.code != "balance-too-good":
                raise
            standard = [max(max(standard) + FAIR, cast(int, refusal.details["total"]))]
    return bring_near(standard)


def _filled_total(lesson: Lesson, options: BoardOptions, shapes: Shapes) -> float:
    """Of a board that gets the most helpful figures until it has one for each round."""
    config = lesson.config
    rules = rules_of(config)
    measure = PageGauge(config.paper, options.cell)
    with located(options.at("balance")):
        added = figures_to_add(lesson.deals, config.seed, shapes, rules, measure, THE_BEST, options.areas)
    return playable_total((*shapes, *added), rules)


def _brought_near(lesson: Lesson, own: dict[Wanting, float], standard: Sequence[float]) -> dict[Wanting, Shapes]:
    config = lesson.config
    rules = rules_of(config)
    totals = list(standard)
    additions: dict[Wanting, Shapes] = {}
    # The best goes first, since adding can only raise a total.
    for done, (options, shapes) in enumerate(sorted(own, key=own.__getitem__, reverse=True)):
        with located(options.at("balance")):
            added = figures_to_add(
                lesson.deals,
                config.seed,
                shapes,
                rules,
                PageGauge(config.paper, options.cell),
                goal_near(totals, rules),
                options.areas,
                partial(lesson.progress, "boards", done, len(own)),
            )
        additions[options, shapes] = added
        totals.append(playable_total((*shapes, *added), rules))
    return additions


def _own_standard(rules: Rules, own: dict[Wanting, float]) -> list[float]:
    """The totals to be near when there are no other boards: the shipped sets', or the best given board's."""
    shipped = shipped_standard(rules)
    playable = [total for (_, shapes), total in own.items() if len(shapes) >= rules.rounds]
    if len(own) > 1 and playable and (not shipped or max(playable) > Goal.near(shipped).high):
        return [max(playable)]
    return shipped


def other_totals(lesson: Lesson, rules: Rules) -> list[float]:
    """Of the boards that stay as they are, and that balanced ones must therefore be near."""
    totals = []
    for options in lesson.materials("board"):
        if options.generate and options.generate >= rules.rounds:
            # Any board that it may deal, so that a change to the class list changes no balanced board.
            aim = dealer_for(lesson, options).aim
            totals += [aim - TOLERANCE, aim + TOLERANCE]
        elif not (options.balance or options.pick):
            with located(options.at("figures", "set")):
                boards = [each for each in given_boards(options) if len(each.figures) >= rules.rounds]
                totals += [playable_total(board.shapes, rules) for board in boards]
    return totals


def goal_near(totals: Sequence[float], rules: Rules) -> Goal:
    if not totals:
        raise problem("balance-no-standard", n=rules.rounds)
    goal = Goal.near(totals)
    if goal.low > goal.high:
        raise problem("balance-others-unequal", least=round(min(totals)), most=round(max(totals)))
    return goal
