from tests.support.task_oracle import joined


def allowed(block, task):
    corners = task["mode"] != "territory-chain"
    steps = [(abs(r - a), abs(c - b)) for r, c in block for a, b in task["own"]]
    touches = (0, 1) in steps or (1, 0) in steps or (corners and (1, 1) in steps)
    at_home = any(r == 0 for r, _ in block)
    on_free_cells = (0, 0) not in steps
    return on_free_cells and (touches or at_home) and len(block) == task["throw"] and joined(set(map(tuple, block)))


def check(task, rules):
    assert task["throw"] in rules.sums
    assert [n for n, block in enumerate(task["blocks"]) if allowed(block, task)] == [task["answer"]]
