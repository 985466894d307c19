def check(task, rules):
    over = task["mode"] == "overshoot"
    wins = sorted(total for total in rules.sums if total == task["free"] or (over and total > task["free"]))
    assert task["answer"] == {
        "throws": wins,
        "ways": sum(rules.sums[total] for total in wins),
        "of": rules.sums.total(),
    }
