def check(task, rules):
    """Moves one square at a time from the longest row to the shortest."""
    rows = sorted(task["lengths"])
    while rows[-1] - rows[0] > 1:
        rows = sorted([rows[0] + 1, *rows[1:-1], rows[-1] - 1])
    assert rows == [task["answer"]] * task["count"]
