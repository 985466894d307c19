def check(task, rules):
    rods, left = 0, task["whole"]
    while left >= task["length"]:
        rods, left = rods + 1, left - task["length"]
    assert task["answer"] == [rods, left]
    assert task["remainder"] or not left
    assert task["whole"] <= task["up-to"]
