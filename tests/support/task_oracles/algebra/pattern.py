def follows_a_rule(row, shown):
    """Whether the row is a staircase, or repeats a block that its first `shown` rods have twice."""
    step = row[1] - row[0]
    if step and row == list(range(row[0], row[-1] + step, step)):
        return True
    return any((row[:size] * len(row))[: len(row)] == row for size in range(1, shown // 2 + 1))


def check(task, rules):
    """Tries every rod: only the answer may go on with the pattern."""
    lengths = task["lengths"]
    assert [rod for rod in range(1, 11) if follows_a_rule([*lengths, rod], len(lengths))] == [task["answer"]]
