from itertools import pairwise


def check(task, rules):
    """Layer by layer. No column stands right behind a higher one."""
    rows = task["heights"]
    assert task["answer"] == sum(height > layer for layer in range(10) for row in rows for height in row)
    assert task["answer"] <= task["up-to"]
    for behind, before in pairwise(rows):
        assert all(back >= front or not back for back, front in zip(behind, before, strict=True))
