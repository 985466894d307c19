"""The packing game worked out the slow, plain way. Nothing here imports the product."""

import random
from collections import Counter
from functools import cache
from itertools import product

DICE = [(1, 2, 3, 4, 5, 6), (1, 2, 3, 4, 5, 0), (1, 2, 3, 4, 5, 0), (1, 2, 3, 4, 1, 0), (1, 2, 3, 2, 1, 0)]


def cells(shape):
    return frozenset((r, c) for r, row in enumerate(shape.split("/")) for c, mark in enumerate(row) if mark == "X")


def volume(roll):
    return sum(length * count for length, count in enumerate(roll, 1))


def points(area, roll, layers, left):
    empty = area * layers - volume(roll)
    return -2 * left if left else 10 + area if empty == 0 else 10 - empty


def spots(free, length):
    lines = ({(r + n * dr, c + n * dc) for n in range(length)} for r, c in free for dr, dc in ((0, 1), (1, 0)))
    return sorted({tuple(sorted(line)) for line in lines if line <= free})


@cache
def arrangements(free, roll, enough=1, after=()):
    """Ways to lay all the rods, the longest first. Whites go anywhere, so they add no ways."""
    if volume(roll) > len(free):
        return 0
    length = max((n for n in range(2, 6) if roll[n - 1]), default=0)
    if not length:
        return 1
    rest, ways = tuple(count - (n == length) for n, count in enumerate(roll, 1)), 0
    for spot in spots(free, length):
        if spot > after and ways < enough:
            ways += arrangements(free - set(spot), rest, enough, spot if rest[length - 1] else ())
    return min(ways, enough)


def placeable(shape, roll, layers):
    """Every volume that some of the rods can put on the figure."""
    free = cells(shape)
    one = [part for part in product(*(range(n + 1) for n in roll[1:])) if arrangements(free, (0, *part))]
    parts = set(one) if layers == 1 else {tuple(map(sum, zip(a, b, strict=True))) for a in one for b in one}
    long = {volume((0, *part)) for part in parts if all(p <= r for p, r in zip(part, roll[1:], strict=True))}
    return {v + w for v in long for w in range(roll[0] + 1) if v + w <= layers * len(free)}


def best(shape, roll):
    area = len(cells(shape))
    return max(points(area, roll, layers, volume(roll) - max(placeable(shape, roll, layers))) for layers in (1, 2))


def beginner_best(shape, roll):
    area, packed = len(cells(shape)), max(placeable(shape, roll, 1))
    missed = area - packed + volume(roll) - packed
    return max(0, 10 - missed) if missed else 10 + area


def best_play(shapes, dice, rounds, best=best):
    """The expected total, and the share of rounds that score 0, when each choice is best for the whole game."""
    rolls = Counter(product(*dice))
    cases = Counter()
    for roll, throws in rolls.items():
        cases[tuple(best(shape, roll) for shape in shapes)] += throws / rolls.total()

    @cache
    def to_come(unused, left):
        if not left:
            return 0, 0
        after = {figure: to_come(unused - {figure}, left - 1) for figure in unused}
        points = zeros = 0
        for scores, chance in cases.items():
            figure = max(unused, key=lambda figure: scores[figure] + after[figure][0])
            points += chance * (scores[figure] + after[figure][0])
            zeros += chance * (after[figure][1] + (0 if scores[figure] else 1))
        return points, zeros

    points, zeros = to_come(frozenset(range(len(shapes))), rounds)
    return points, zeros / rounds


def most_packed_by_cp_sat(shape, roll, layers):
    from ortools.sat.python import cp_model

    model, free = cp_model.CpModel(), cells(shape)
    used = {(layer, s): model.new_bool_var("") for layer in range(layers) for n in range(1, 6) for s in spots(free, n)}
    for layer, cell in product(range(layers), free):
        model.add_at_most_one(var for (on, spot), var in used.items() if on == layer and cell in spot)
    for length, count in enumerate(roll, 1):
        model.add(sum(var for (_, spot), var in used.items() if len(spot) == length) <= count)
    model.maximize(sum(len(spot) * var for (_, spot), var in used.items()))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 2
    assert solver.solve(model) == cp_model.OPTIMAL
    return round(solver.objective_value)


def placed_volume(shape, roll, placements, layers):
    """Fails unless the placements are a legal packing of some of the roll's rods."""
    covered = [
        (p["layer"], p["row"] + n * (p["direction"] == "down"), p["column"] + n * (p["direction"] == "across"))
        for p in placements
        for n in range(p["length"])
    ]
    assert len(covered) == len(set(covered))
    assert all(1 <= layer <= layers and (r, c) in cells(shape) for layer, r, c in covered)
    assert all(count <= roll[length - 1] for length, count in Counter(p["length"] for p in placements).items())
    return len(covered)


def ragged(rng: random.Random, area):
    grown = {(0, 0)}
    while len(grown) < area:
        (r, c), (dr, dc) = rng.choice(sorted(grown)), rng.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        grown.add((r + dr, c + dc))
    rows, columns = (range(min(ends), max(ends) + 1) for ends in zip(*grown, strict=True))
    return "/".join("".join("X" if (r, c) in grown else "." for c in columns) for r in rows)


def throw(rng, dice=DICE):
    return tuple(map(rng.choice, dice))


def tight_throw(rng, area, dice=DICE):
    """One whose volume is near one or two layers of the figure, where fit is in doubt."""
    goal = area * rng.choice((1, 2)) - rng.randint(-1, 2)
    return min((throw(rng, dice) for _ in range(60)), key=lambda roll: abs(volume(roll) - goal))


def turns_and_mirrors(shape):
    forms, now = set(), cells(shape)
    for step in range(8):
        now = {(c, r) for r, c in now} if step % 2 else {(r, -c) for r, c in now}
        top, left = min(r for r, _ in now), min(c for _, c in now)
        forms.add(frozenset((r - top, c - left) for r, c in now))
    return frozenset(forms)
