def check(task, rules):
    squares = [(rod, square) for rod in range(task["count"]) for square in range(task["length"])]
    assert task["answer"] == len(squares) <= task["up-to"]
    assert task["length"] in range(1, 11)
