def check(task, rules):
    short, long = sorted(task["lengths"])
    counted = list(range(long, 200))[: short + 1]
    assert task["answer"] == counted[-1] <= task["up-to"]
    assert any(str(number).endswith("0") for number in counted[:-1])
    assert short <= 10 and task["start"] == task["lengths"][0]
