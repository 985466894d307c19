from itertools import product
from math import atan2, gcd, pi


def check(task, rules):
    """By Pick's theorem. A point is inside if the sides wind round it."""
    points = [tuple(point) for point in task["points"]]
    sides = [(a, b) for a, b in zip(points, points[1:] + points[:1], strict=True) if a != b]
    border = []
    for (x1, y1), (x2, y2) in sides:
        steps = gcd(x2 - x1, y2 - y1)
        border += [(x1 + (x2 - x1) // steps * n, y1 + (y2 - y1) // steps * n) for n in range(steps)]
    assert len(border) == len(set(border))
    xs, ys = zip(*points, strict=True)
    inside = 0
    for x, y in set(product(range(min(xs), max(xs)), range(min(ys), max(ys)))) - set(border):
        turns = [atan2(b[1] - y, b[0] - x) - atan2(a[1] - y, a[0] - x) for a, b in sides]
        inside += abs(sum((each + pi) % (2 * pi) - pi for each in turns)) > pi
    assert task["answer"] == inside + len(border) / 2 - 1
    assert task["negatives"] or min(xs + ys) >= 0
