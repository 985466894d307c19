from tests.support import oracle
from tests.support.task_oracle import area


def is_covered(free, length):
    """From the last square backwards, with rods of any length."""
    spots = [spot for spot in oracle.spots(free, length) if max(free) in spot]
    return not free or any(is_covered(free - set(spot), length) for spot in spots)


def check(task, rules):
    assert task["answer"] * task["length"] == area(task["shape"])
    assert is_covered(oracle.cells(task["shape"]), task["length"])
