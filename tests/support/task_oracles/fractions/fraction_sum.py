from tests.support.task_oracles.fractions.written import assert_lowest_terms_of, pair


def check(task, rules):
    top, bottom = 0, 1
    for above, below in map(pair, task["fractions"]):
        top, bottom = top * below + above * bottom, bottom * below
        assert top >= 0
    assert_lowest_terms_of(task["answer"], top, bottom)
    assert task["over-one"] == (top > bottom)
