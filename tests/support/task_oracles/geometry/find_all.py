ALL_THERE_ARE = 3  # one for each area: six squares make 35 figures, which is too many to draw
FEW_ANSWERS = True  # the work is the figures and the reason, and their number only sums it up

FREE_POLYOMINOES = {3: 2, 4: 5, 5: 12}  # OEIS A000105


def check(task, rules):
    assert task["shown"] < task["answer"] == FREE_POLYOMINOES[task["area"]]
