def check(task, rules):
    left, right = ("#" * sum(task[side]) for side in ("left", "right"))
    assert task["answer"] == {(True, True): "=", (True, False): "<", (False, True): ">"}[left in right, right in left]
    assert max(len(left), len(right)) <= task["up-to"]
