from collections import Counter

ALL_THERE_ARE = 1
"""The pupils roll the class's own two dice, so there is one experiment."""
FEW_ANSWERS = True
"""The answer is the whole table of sums."""


def check(task, rules):
    first, second = task["dice"]
    assert task["answer"] == Counter(str(one + other) for one in first for other in second)
