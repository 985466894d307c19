def check(task, rules):
    most = 999 if task["mode"] == "overshoot" else task["free"] + task["room"]
    assert not task["room"] or task["mode"] == "overshoot-if-room"
    wins = sorted(total for total in rules.sums if task["free"] <= total <= most)
    assert task["answer"] == {
        "throws": wins,
        "ways": sum(rules.sums[total] for total in wins),
        "of": rules.sums.total(),
    }
