def check(task, rules):
    """Goes on figure by figure, by a rule that the shown ones bear out."""
    counts = [shape.count("X") for shape in task["shapes"]]
    a, b, c, *fourth = counts
    assert a < b < c
    if b - a == c - b and fourth in ([], [2 * c - b]):
        weights = (0, -1, 2)
    elif fourth == [a - 3 * b + 3 * c]:
        weights = (1, -3, 3)
    else:
        weights = (0, 0, b // a)
        assert counts[1:] == [count * (b // a) for count in counts[:3]]
    while len(counts) < task["step"]:
        counts.append(sum(weight * count for weight, count in zip(weights, counts[-3:], strict=True)))
    assert task["answer"] == counts[task["step"] - 1]
