def check(task, rules):
    assert task["answer"] + sum(task["parts"]) == task["whole"]
    assert {task["answer"], *task["parts"]} <= set(range(1, 11))
